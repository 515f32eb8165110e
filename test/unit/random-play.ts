import fc from 'fast-check'
import { DISTANCES, STATUSES } from '../../src/fight/combatant'
import { unitIdOf } from '../../src/fight/names'
import { waitingIn } from '../../src/fight/turns'
import { ACTIONS, actionNamed } from '../../src/rules/abilities/actions'
import { EFFECTS, effectNamed, rounds } from '../../src/rules/abilities/effects'
import { PARALYSIS, UNDEAD } from '../../src/rules/abilities/ghoul'
import { breath, drain, hug, hurtOnlyBy, POISON, REGENERATION } from '../../src/rules/abilities/powers'
import { freshGear } from '../../src/rules/heartbreaker'
import { houseRule } from '../../src/rules/house-rules'
import { seededRoller } from '../../src/rules/seeded-dice'
import { HOUSE_RULE_KEYS } from '../../src/rules/setting-names'
import { HIRELINGS } from '../../src/rules/stat-block'
import { runs } from '../runs'
import { character, fighter, foe, hireling, retainer, testWorld, under } from './given'

/** Between them and the built-in ones, every part of an effect. */
export const OWN_EFFECTS = [
  { name: 'Venom', does: { harm: '1d4', ac: -1 } },
  { name: 'Mending', does: { healing: '1d4', extraHp: 5 } },
  { name: 'Etched', does: { harm: '3', harmKind: 'acid', cannotAct: true, endsWhenHealed: true } },
]

/** A referee who does anything at all, driven by one seed. `secret` marks the text that only they may see. */
export function whims(seed, secret = (field) => field) {
  const roll = seededRoller(seed)
  const any = (items) => items[roll(items.length || 1) - 1]
  const maybe = (value) => any([value, undefined])
  const valueFor = (key) => any(houseRule(key).choices?.map(({ value }) => value) ?? [true, false])
  const newcomer = () => {
    const { sheet, count } = anyKind()
    const onFoes = sheet.role === 'monster' && {
      move: secret('move'),
      attacks: sheet.attacks?.map((attack) => ({ ...attack, name: secret(attack.name) })),
      abilities: sheet.abilities?.map((ability) => ({ ...ability, name: secret(ability.name) })),
    }
    return { count, sheet: { ...sheet, note: secret('note'), special: secret('special'), ...onFoes } }
  }
  const anyKind = () =>
    any([
      foe('Orc', { count: roll(5), morale: 8 }),
      foe('Bear', {
        hd: '5+1',
        maxHp: 20,
        attacks: [
          { name: 'claw', count: 2, damage: '1d4' },
          { name: 'bite', count: 1 },
        ],
      }),
      foe('Sidhe', { hd: '10', maxHp: 30, skilled: true }),
      foe('Shade', { hd: undefined, maxHp: undefined, ac: undefined }),
      fighter('Brand', { hd: `${roll(9)}`, shield: true, fighting: 3, dex: 2, armour: 'maille' }),
      fighter('Hild', { ownHp: true, fighting: 2, dex: 1 }),
      character('Odo', { toHit: 1, save: 12, fighting: 1, dex: 3 }),
      retainer('Guard', { count: 3 }),
      foe('Ghoul', {
        count: roll(3),
        maxHp: 9,
        abilities: [PARALYSIS, { ...POISON, effect: effectNamed('Slowed'), kills: undefined }, UNDEAD],
      }),
      foe('Troll', {
        hd: '6',
        maxHp: 7,
        abilities: [{ ...REGENERATION, after: 1, rises: '1d2' }, hug(undefined, '1d4')],
      }),
      foe('Wight', {
        hd: '3',
        maxHp: 8,
        abilities: [drain(1), hurtOnlyBy('silver', 'magic'), breath(['cold']), UNDEAD],
      }),
      foe('Giant', {
        hd: '8',
        maxHp: 9,
        cause: secret('a curse'),
        parts: [{ name: 'heart', hd: '2', maxHp: 5, vital: true, guard: secret('standing') }],
      }),
    ])

  function command(fight) {
    const anyone = () => any(fight.roster)?.id ?? 'nobody'
    const waiting = waitingIn(fight)
    const up = (roll(5) > 1 && any(waiting)) || any(fight.roster)
    const actor = up?.id ?? 'nobody'
    const target = (roll(5) > 1 && any(fight.roster.filter(({ side }) => side !== up?.side))?.id) || anyone()
    const unit = up ? unitIdOf(up) : 'nobody'
    const affect = (effect) => ({
      type: 'Affect',
      actor: maybe(actor),
      targets: [target, anyone()],
      saved: maybe([target]),
      rollSaves: maybe(true),
      // What the party casts is said aloud.
      note: up?.role === 'monster' ? secret('spell') : undefined,
      effect,
    })
    const effect = { ...any([...EFFECTS, ...OWN_EFFECTS]), lasts: maybe(rounds(roll(3))) }
    const power = any([...ACTIONS, ...(up?.abilities?.filter(({ kind }) => kind === 'action') ?? [])])
    const key = any(HOUSE_RULE_KEYS)
    const anyGame = [
      { type: 'Pass', actors: [actor] },
      { type: 'Pass', actors: waiting.map(({ id }) => id) },
      affect({ kind: 'damage', amount: any([roll(12), { dice: '2d6' }]) }),
      affect({ kind: 'healing', amount: roll(12) }),
      affect({ kind: 'status', status: any(STATUSES), rounds: maybe(roll(2)) }),
      affect(
        any([{ kind: 'condition', name: 'Held', rounds: maybe(roll(2)) }, { kind: 'staggered' }, { kind: 'maimed' }]),
      ),
      affect({ kind: 'effect', effect }),
      {
        type: 'UseAbility',
        actor,
        power: up?.role === 'monster' ? { ...power, name: secret(power.name) } : power,
        targets: [target, anyone(), anyone()],
        totals: maybe([roll(12)]),
        rollSaves: maybe(true),
        regardless: roll(9) === 1,
      },
      { type: 'Add', recruits: [newcomer()] },
      any([
        {
          type: 'Affect',
          targets: fight.roster.filter(({ role }) => role === 'monster').map(({ id }) => id),
          effect: { kind: 'condition', name: secret('Cursed'), rounds: maybe(1) },
        },
        { type: 'Remove', ids: [any([actor, target])] },
        {
          type: 'Edit',
          ids: [actor],
          patch: any([
            { side: 'party' },
            { side: 'foes' },
            { maxHp: maybe(roll(9)) },
            { hd: '3', note: secret('edit') },
          ]),
        },
        { type: 'ChangeSettings', settings: { [key]: valueFor(key) } },
      ]),
      any([
        { type: 'MarkCasting', targets: [actor], casting: true },
        { type: 'DoDeed', actor, note: up?.role === 'monster' ? secret('deed') : 'a prayer' },
        { type: 'RollDice', notation: '2d6', purpose: secret('purpose') },
        { type: 'WriteNote', text: secret('A hidden door') },
        { type: 'Rename', name: 'The ford' },
        any([
          { type: 'EnterTreasure', xp: 100 },
          { type: 'SetShare', ids: [actor], share: 1.5 },
        ]),
        { type: 'LiftCondition', targets: [target], name: effect.name },
        { type: 'EndOldEffects' },
        { type: 'NoteInjury', target, place: 0, note: secret('limp'), loses: secret('bite') },
        { type: 'HealInjury', target, place: 0 },
        { type: 'RefreshParty', characters: up ? [{ ...up, damage: 0 }] : [] },
        { type: 'LeaveQuestion' },
        { type: 'EndFight' },
      ]),
    ]
    const d20 = {
      order: [
        { type: 'CallInitiative', first: any(['party', 'foes', 'tie']) },
        { type: 'RollInitiative' },
        { type: 'RollInitiative', slot: unit, face: roll(6) },
      ],
      turn: [
        {
          type: 'Attack',
          actor,
          target,
          missile: maybe(true),
          using: up?.role === 'character' ? maybe(actionNamed(any(['Oil', 'Backstab']))) : undefined,
        },
        { type: 'Attack', actor, target, hit: true, damage: roll(8), fells: roll(9) === 1, override: true },
        { type: 'Attack', actor, target, hit: false },
        {
          type: 'BeginVolley',
          actors: fight.roster.filter((each) => unitIdOf(each) === unit).map(({ id }) => id),
          target,
        },
        { type: 'TryManeuver', kind: any(['maim', 'kill']), actor, target, note: secret('hamstring'), override: true },
        any([
          { type: 'TryStunt', actor, target, note: secret('trip'), worked: maybe(true) },
          { type: 'Recover', actor },
          { type: 'Save', target },
          { type: 'TickThreats', actor, clear: [target] },
        ]),
        any([
          { type: 'CheckMorale', unit },
          { type: 'WaiveMorale', unit },
        ]),
        any([
          { type: 'Delay', slot: unit },
          { type: 'Reorder', slot: unit, towards: any(['earlier', 'later']) },
          { type: 'RollInitiative' },
        ]),
      ],
    }
    const faces = maybe({ kept: roll(6), locator: roll(6) })
    const part = fight.roster.find(({ id }) => id === target)?.parts && maybe('heart')
    const follower = any(fight.roster.filter(({ role }) => role === 'hireling'))?.id ?? actor
    const heartbreaker = {
      order: [{ type: 'TestDex' }, { type: 'TestDex', passed: [unit] }, { type: 'TestDex', passed: [] }],
      turn: [
        { type: 'Strike', actor, target, part, faces, override: true },
        { type: 'Strike', actor, target, faces: { kept: any([1, 6]), locator: 6 }, override: true },
        { type: 'Strike', actor, target, faces, aim: maybe({ limb: roll(6), dice: 1 }) },
        {
          type: 'TryCalledShot',
          kind: any(['maim', 'kill']),
          actor,
          target,
          part,
          note: secret('eye'),
          successes: maybe([roll(2) > 1, roll(2) > 1]),
          override: true,
        },
        { type: 'Add', recruits: [hireling('Tom', { hireling: any(HIRELINGS), employer: actor })] },
        any([
          { type: 'TestHireling', hireling: follower, atStake: maybe(true) },
          { type: 'PostHireling', hireling: follower, holdsBack: roll(2) > 1 },
          { type: 'ThrowGear', hireling: follower, target: actor, item: any(['spear', 'shield']) },
          { type: 'NameHireling', hireling: follower, name: maybe('Hob') },
        ]),
        any([
          { type: 'SetDistance', targets: [target], distance: any(DISTANCES) },
          { type: 'ExposePart', target, part: 'heart', exposed: true },
          { type: 'Repair', actor, item: any(['weapon', 'harness']) },
          {
            type: 'Edit',
            ids: [actor],
            patch: { weapon: { ...freshGear('axe'), nicks: 4 }, spares: [freshGear('club')] },
          },
          { type: 'DrawSpare', actor, place: 0 },
          { type: 'TestDex', passed: [unit] },
        ]),
      ],
    }
    const answers = {
      dice: [{ type: 'ThrowDice', faces: { kept: any([1, roll(6)]), locator: roll(6) } }, { type: 'ThrowDice' }],
      keep: [{ type: 'KeepDie', place: roll(fight.question?.about.pool?.dice.length ?? 1) - 1 }],
      crit: [{ type: 'RollCrit', face: maybe(roll(6)) }],
      counter: [{ type: 'AnswerCounter', taken: roll(4) > 1 }],
      quality: [{ type: 'CheckQuality', held: maybe(false) }],
      name: [{ type: 'ClaimDie', hireling: maybe(fight.question?.about.hirelings?.[0]), name: maybe('Hob') }],
      wound: [{ type: 'LocateWound', face: maybe(roll(6)) }],
      nerve: [{ type: 'BreakHireling', how: any(['fled', 'surrendered']) }],
      shield: [{ type: 'ChooseShield', sunder: roll(2) === 1 }],
      damage: [{ type: 'DealDamage', damage: maybe(roll(8)) }],
      fate: [{ type: 'ChooseFate', fate: any(['dead', 'incapacitated']) }],
      hits: [{ type: 'EnterHit', damage: roll(6) }, { type: 'RollVolley' }, { type: 'EndVolley' }],
      rider: [
        { type: 'SettleRider', saved: roll(2) === 1, dies: roll(9) === 1 },
        { type: 'SettleRider' },
        { type: 'WaiveRider' },
      ],
      rout: [{ type: 'Rout', how: any(['fled', 'surrendered', 'fight on']) }],
    }
    const game = { d20, heartbreaker }[fight.settings.game]
    if (fight.stage === 'ended') return { type: 'Reopen' }
    if (fight.question && roll(5) > 1) return any(answers[fight.question.name])
    if (fight.stage !== 'acting' && roll(4) > 1)
      return any([...game.order, { type: 'KeepOrder' }, { type: 'GrantSurprise', side: any(['party', 'foes']) }])
    return any([...anyGame, ...game.turn, ...game.turn])
  }

  const begin = (game) =>
    under({ ...Object.fromEntries(HOUSE_RULE_KEYS.map((key) => [key, valueFor(key)])), game }, testWorld(seed)).given(
      ...Array.from({ length: 6 }, newcomer),
    )
  return { roll, any, command, begin }
}

export const GAMES = ['d20', 'heartbreaker']

/**
 * Plays seeded fights under random settings, and calls `check` after every command that goes through. A test that
 * `needsAll` its fights to meet some rare case gets them in a quick run too.
 */
export function forRandomPlay(game, check, { fights = 40, commands = 70, secret, needsAll = false } = {}) {
  const numRuns = needsAll ? fights : runs(fights)
  let checked = 0
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const referee = whims(seed, secret)
      const scene = referee.begin(game)
      const memory = {}
      for (let tried = 0; tried < commands; tried++) {
        const before = scene.journal
        const command = referee.command(scene.fight)
        if (scene.attempt(command) || scene.journal === before) continue
        check(scene, { before, command, referee, memory })
        checked++
      }
    }),
    { seed: 2026, numRuns, endOnFailure: true },
  )
  if (checked < (numRuns * commands) / 2) throw new Error(`Only ${checked} commands went through.`)
}
