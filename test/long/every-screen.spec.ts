import { audit } from '../browser/audit'
import { blast, KEY, PARTY } from '../browser/night'
import { test } from '../browser/referee'
import { attack } from '../browser/toll-bridge'

/** Each stop is a name, and the taps that lead to it from the last. "@Name" is someone on the board. */
async function tour(ref, stops) {
  for (const [name, ...steps] of stops) {
    for (const step of steps) {
      if (typeof step === 'function') await step()
      else await (`${step}`.startsWith('@') ? ref.pick(step.slice(1)) : ref.tap(step))
    }
    await ref.top.getByRole('button').or(ref.top.getByRole('link')).first().waitFor()
    await audit(ref, name)
  }
}

const reads = (ref, text) => () => ref.reads(text)

test.describe.configure({ timeout: 400_000 })

test('Lethal Fighters: every dialog is accessible, and fits', async ({ ref }) => {
  const dice = async (...faces) => {
    await ref.tapIn('First die', faces[0])
    await ref.tapIn('Second die', faces[1])
  }
  await ref.open()
  await tour(ref, [
    ['home'],
    ['board', 'Try a sample fight', reads(ref, 'Round 2')],
    ['help', 'How to play'],
    ['attack', 'Close', '@Hill giant', 'adjust'],
    ['stunt', 'Stunt'],
    ['maim', 'Back', 'Maim', reads(ref, 'on each of two dice')],
    ['why', /^Why/, reads(ref, 'Odds for')],
    ['shield', 'Close', () => dice(5, 1), reads(ref, 'Sunder the shield?')],
    ['maim-damage', 'Keep the shield', '13 or more'],
    ['combatant', 'Back', 2, '@Hill giant', 'More', reads(ref, 'Hurls boulders')],
    ['injury', 'Maimed'],
    ['save', 'Close', '@Hill giant', 'More', 'Saving throw'],
    ['edit', 'Close', '@Hill giant', 'More', 'Edit', reads(ref, 'Max hp')],
    ['several', 'Close', 'Effect', '@Goblins', '@Hill giant', '@Brand'],
    ['damage', 'Damage', reads(ref, 'who saves')],
    ['conditions', 'Effect'],
    ['volley', 'Close', 'Cancel', 'Next', '@Goblins', '@Odo', reads(ref, 'How many attack?')],
    ['hits', 'All', reads(ref, 'by each hit')],
    ['morale', 'All miss', '@Wolves', '@Wolves', 'Morale'],
    ['rout', 'Fails', reads(ref, 'nerve breaks')],
    ['initiative', 'Flee', 'Next', 'Next'],
    ['initiative-dice', 'Dice'],
    ['menu', 'Close', 'Party', 'Fight menu'],
    ['tray', 'Dice tray'],
    ['house-rules', 'Close', 'Fight menu', 'House rules'],
    ['forecast', 'Close', 'Fight menu', 'Forecast', reads(ref, 'Done')],
    ['compare', 'Compare rules', reads(ref, 'With Lethal'), 'Cancel'],
    ['log', 'Close', 'Log', reads(ref, 'Correct this')],
    ['correct', /^Correct this: Brand maims/],
    ['preview', 'Strike it'],
    ['players', 'Close', '@Brand', 'Fight menu', 'Players’ view', '@Brand'],
  ])
})

test('spells and abilities: every dialog is accessible, and fits', async ({ ref }) => {
  const fill = (fields) => () => ref.fill(fields)
  await ref.open()
  await tour(ref, [
    ['strip', 'Try a sample fight', reads(ref, 'Round 2'), '@Odo', reads(ref, 'Turn undead')],
    ['turning', 'Turn undead', reads(ref, 'with no roll')],
    ['any-action', 'Close', 'Other…', 'Cast or use…', reads(ref, 'Just this once')],
    ['fireball', 'Fireball', '@Goblins', '@Hill giant', reads(ref, 'who saves')],
    ['abilities', 'Close', 'Other…', 'Edit', 'Spells and abilities…', reads(ref, 'Build your own')],
    ['own-rider', 'After a hit', fill({ 'Add a part': 'An effect' }), fill({ 'Add a part': 'Kinds of damage' })],
    ['own-effect', 'Change the effect', reads(ref, 'Effect: ')],
    ['rider', 'Close', 'Close', 'Close', 'End side', '@Ghoul', '@Odo', 2, reads(ref, 'saves against')],
  ])
})

test('Majestic and the Heartbreaker: every dialog is accessible, and fits', async ({ ref }) => {
  await ref.open()
  await tour(ref, [
    ['barrow', 'Majestic sample', reads(ref, 'HD to spend')],
    ['order', /^Order:/],
    ['swings', 'Close', '@Orc 1', 'Miss'],
    ['bridge', 'Close', 'Back', 'Heartbreaker sample', reads(ref, 'before the monsters')],
    ['hireling', '@Bearer', reads(ref, 'Order forward')],
    ['hireling-morale', 'Order forward'],
    ['blow', 'Close', '@Black knight', 'Aim at a limb'],
    ['called-shot', 'Maim', 'Allow it anyway'],
    ['wound', 'Fail, fail', reads(ref, 'grievous wound')],
    ['pool', 'Undo this action', '@Black knight', 'Roll for me', reads(ref, 'Which die is kept?')],
    ['counter', 'Undo this action', '@Black knight', () => attack(ref, 5, 4), reads(ref, 'COUNTER!')],
    ['defence', 'Counter'],
    ['crit', 'Undo this action', '@Black knight', () => attack(ref, 6, 6), reads(ref, 'explodes')],
    ['naming', 2, reads(ref, 'Whose die')],
    ['dex', 'Mercenary', 'End side', 'Next', reads(ref, 'passes DEX')],
    ['gear', '@Ash', 'Edit', reads(ref, 'Nicks')],
  ])
})

test('campaigns, the bestiary, review and settings: every screen is accessible, and fits', async ({ ref }) => {
  const fill = (fields) => () => ref.fill(fields)
  await ref.open()
  await tour(ref, [
    ['new-campaign', 'New campaign', reads(ref, 'Create campaign')],
    ['empty-campaign', 'Create campaign', reads(ref, 'Nobody yet')],
    ['recruit', 'Add to the party', fill({ Name: 'Brand', 'Max hp': 'x' }), /^Add$/],
    ['rest', fill({ 'Max hp': 16 }), /^Add$/, 'Rest'],
    ['quick-add', 'Close', 'Prepare one', fill({ Name: 'The den' }), 'Prepare', 'Add foes', fill({ Monster: '3 wol' })],
    ['encounter', '3 × Wolf'],
    ['no-forecast', 'Forecast', reads(ref, 'guesses no numbers')],
    ['encounter-files', 'Close', 'Back', 'Export or import'],
    ['add', 'Close', 'Start The den', /^Add$/, reads(ref, 'by hand')],
    ['ask', 'Close', 'Party', '@Wolf 1', 'Roll for me', reads(ref, 'What is')],
    ['survivors', 'Close', 3, 'Fight menu', 'Save survivors'],
    ['fight-note', 'Close', 'Fight menu', 'Write a note'],
    ['ended', 'Close', 'Fight menu', 'End fight'],
    ['review', 'Review', 'Story', /^Brand hits/],
    ['review-board', 'Board'],
    ['figures', 'Stats'],
    ['treasure', 'Treasure'],
    ['shares', 'Close', 'Shares'],
    ['recap', 'Close', 'Recap', reads(ref, 'One chat message')],
    ['long-recap', 'Web page', reads(ref, 'For the players')],
    ['delete', 'Close', 'Review menu', 'Delete the fight', reads(ref, 'no Undo')],
    ['history', 'Close', 'Back', reads(ref, 'Session 1')],
    ['session', 'Open Session 1', reads(ref, 'Foes overcome')],
    ['campaign', 'Back', 'Back', reads(ref, 'Encounters')],
    ['member', 'Brand'],
    ['send', 'Close', 'Send to another device'],
    ['samples', 'Close', 'Back', 'Sample fights'],
    ['bestiary', 'Close', 'Bestiary', reads(ref, 'Acolyte')],
    ['monster', 'Banshee'],
    ['monster-form', 'Copy'],
    ['part', 'Add a part'],
    ['paste', 'Close', 'Close', 'Import', reads(ref, 'Choose files')],
    [
      'import-preview',
      () => ref.upload({ name: 'a.csv', text: 'Name,HD,AC\nEel,5-7,6\nNewt,1-Jan,7\nCrab' }),
      reads(ref, '2 monsters read'),
    ],
    ['past-imports', /^Import \d|^Save \d|^Add \d/, 'Past imports'],
    ['rules', 'Close', 'Back', 'Rules', reads(ref, 'Rules reference')],
    ['settings', 'Close', 'Settings', reads(ref, 'Last backup')],
    ['export', 'Export everything'],
    ['import-backup', 'Close', 'Import a backup', reads(ref, 'Choose a file')],
    ['not-found', 'Close', () => ref.open('nowhere'), reads(ref, 'Nothing here')],
  ])
})

test('a night: every screen is accessible, and fits', async ({ ref }) => {
  const fill = (fields) => () => ref.fill(fields)
  await ref.campaign('B/X and OSE')
  await tour(ref, [
    ['paste-party', 'Paste the party', fill({ 'The party': `${PARTY}\nWynn, 7` }), reads(ref, 'Line 9')],
    ['key', 'Add 9', 'Close', 'Paste a key', fill({ 'The key': KEY }), 'Read it', reads(ref, 'Unclear')],
    ['prepared', 'Prepare', reads(ref, '0 of 6 cleared')],
    ['table', /^The Salt Cellars 1 in 6/, reads(ref, 'As it was read')],
    ['check', 'Close', 'Check The Salt Cellars', 'Something comes'],
    ['loose-dice', 'Close', 'Dice tray', reads(ref, 'not kept')],
    ['room', 'Close', /^6\. Throne room/, reads(ref, 'heap of sacks')],
    ['group', '2 Bugbears', reads(ref, 'Reroll hp')],
    ['describe', 'Close', 'Note and treasure', reads(ref, 'Listed under')],
    ['note', 'Close', 'Start the fight', reads(ref, 'Setting up'), 'Note and treasure', reads(ref, 'heap of sacks')],
    ['won', 'Take the treasure', 'Close', 'Party', () => blast(ref, ['Grask', 'Bugbears'], 22), 'End fight'],
    ['moments', 'Review', reads(ref, 'killed Grask')],
    ['night', 'Back', 'Back', 'End of the night', reads(ref, 'Level 4')],
    ['share', /^Silverleaf /, reads(ref, 'Shares')],
    ['award', 'Close', '+ Treasure or award', reads(ref, 'Another award')],
    ['awarded', 'Close', 'Award experience', reads(ref, 'on the sheets')],
    ['level', 'Level 4 for Silverleaf', reads(ref, 'Hit points gained')],
    ['character', 3, /^Morgan /, 'Their page', reads(ref, 'Closest calls')],
    ['thresholds', 'XP for each level', reads(ref, 'From level 2 on')],
    ['rest-each', 'Close', 'Back', 'Rest', 'A roll each'],
  ])
})

test('the Heartbreaker’s surprise is accessible, and fits', async ({ ref }) => {
  await ref.campaign('Heartbreaker', [{ Name: 'Ash' }])
  await ref.fight('The ford', [{ Name: 'Knight' }])
  await tour(ref, [['surprise', 'Surprise…', reads(ref, 'Surprise round')]])
})
