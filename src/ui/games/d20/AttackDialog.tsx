import { createMemo, createSignal, For, type JSX, lazy, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { usesLeft } from '../../../fight/effects/abilities'
import { effectThat } from '../../../fight/effects/in-force'
import { isUp } from '../../../fight/health'
import { count, listOf, mention, mentionFirst, unitsOf } from '../../../fight/names'
import { picksWeapon } from '../../../fight/routine'
import { isWaiting, opponentsOf } from '../../../fight/turns'
import { aimAt, d20sFor, hitsOn, type Stance, shoots, weaponOf } from '../../../games/d20/aim'
import type { AttackCommand } from '../../../games/d20/attack'
import { additionsOf, damageDiceOf } from '../../../games/d20/blow'
import { explain } from '../../../games/d20/objections'
import { closedGate, hasManeuvers, prospectOf } from '../../../games/d20/stakes'
import { nextTarget, putOutOfReach, swingsOf, threatsTo, whyNoSwing } from '../../../games/d20/swings'
import { statusText } from '../../../review/marks'
import { meets } from '../../../rules/d20'
import { percent } from '../../../rules/dice'
import { EXTRA_ATTACKS } from '../../../rules/extra-attacks'
import { MANEUVERS, type Maneuver } from '../../../rules/gates'
import { budgetCostOf, hitDiceOf } from '../../../rules/hit-dice'
import { usesStaggered } from '../../../rules/in-play'
import { maneuverOdds } from '../../../rules/lethal'
import type { Cast } from '../../fight/actions/ActionDialog'
import { ActionDialog } from '../../fight/actions/ActionDialog'
import { RollForMe, Still } from '../../fight/actions/AsPlayed'
import { createFells } from '../../fight/actions/Fells'
import { Targets } from '../../fight/actions/Targets'
import { useCombatant, useFight } from '../../fight/context/controls'
import { CombatantDialog } from '../../fight/lazy-dialogs'
import { Button, numbersTo } from '../../kit/controls'
import { useClose } from '../../kit/Dialog'
import { AmountPad, Pad } from '../../kit/pads'
import { Adjusting, damageLabel, Immunity, ToHit } from './aiming'
import { Why } from './Why'

const ManeuverDialog = lazy(() => import('./ManeuverDialog'))
const ThreatsDialog = lazy(() => import('./ThreatsDialog'))
const StuntDialog = lazy(() => import('./StuntDialog'))

const D20 = numbersTo(20)

/** The other things the actor could do to this target. */
function Alternatives(props: { actor: Combatant; target: Combatant; stance: Stance }): JSX.Element {
  const { fight, dialogs } = useFight()
  const open = (dialog: (cast: Cast & { stance: Stance }) => JSX.Element): void => {
    const cast = { actor: props.actor.id, target: props.target.id, stance: props.stance }
    dialogs.show(() => dialog(cast))
  }
  const offer = (kind: Maneuver): { closed: boolean; hint?: string } => {
    const prospect = prospectOf(fight(), props.actor, props.target)
    const closed =
      prospect && explain(closedGate(fight(), kind, props.actor, props.target, prospect.band, props.stance), fight())
    return {
      closed: !!closed,
      hint: prospect && (closed?.brief ?? `${prospect.need}+ · ${percent(1 - maneuverOdds(prospect.need).failed)}`),
    }
  }
  return (
    <div class="row alternatives">
      <Show when={usesStaggered(fight().settings)}>
        <Button onClick={() => open((cast) => <StuntDialog {...cast} backTo={AttackDialog} />)}>Stunt</Button>
      </Show>
      <For each={hasManeuvers(fight(), props.actor) && !shoots(fight(), props.actor, props.stance) ? MANEUVERS : []}>
        {(kind) => (
          <Button
            look={offer(kind).closed ? 'closed' : undefined}
            hint={offer(kind).hint}
            onClick={() => open((cast) => <ManeuverDialog {...cast} backTo={AttackDialog} kind={kind} />)}
          >
            {kind === 'maim' ? 'Maim' : 'Kill'}
          </Button>
        )}
      </For>
      <Button
        hint="heal, effect"
        onClick={() => open(({ actor, target }) => <CombatantDialog ids={[target]} actor={actor} />)}
      >
        More
      </Button>
    </div>
  )
}

/** One attacker's swings. It stays open while any remain. `played` is the attack being corrected. */
export function AttackDialog(props: Cast & { stance?: Stance; played?: AttackCommand }): JSX.Element {
  const { fight, send, over, latest, correcting } = useFight()
  const close = useClose()
  const { played } = props
  const [cast, setCast] = createSignal<Cast>({ actor: props.actor, target: props.target })
  const actor = useCombatant(() => cast().actor)
  const target = useCombatant(() => cast().target)
  const [adjusting, setAdjusting] = createSignal(
    !!played && (!!(played.missile || played.adjusted || played.edge) || (actor().attacks?.length ?? 0) > 1),
  )
  const [stance, setStance] = createSignal(props.stance ?? {})
  const [stepped, setStepped] = createSignal(!!played?.stepped)
  const fells = createFells(target, played)
  /** The real d20s, while they are being entered and until their damage is. */
  const [faces, setFaces] = createSignal<number[]>()

  const aim = createMemo(() => aimAt(fight(), actor(), target(), stance()))
  const missile = createMemo(() => shoots(fight(), actor(), stance()))
  const swings = createMemo(() => swingsOf(fight(), actor(), missile()))
  const attack = createMemo(() => weaponOf(fight(), actor(), stance()))
  const arms = (): Stance => ({ ...stance(), missile: missile() })
  const extraDice = (): string | undefined =>
    stance().using?.damage ? undefined : effectThat('extraDice', actor())?.name
  const left = (): number => swings().against(target())
  const counts = (): boolean =>
    isWaiting(fight(), actor()) &&
    !stance().using &&
    (swings().made > 0 || left() > 1 || swings().budget !== undefined || !!swings().rule.asksThreats)
  const foes = createMemo(() => opponentsOf(fight(), actor()))
  const entering = (): boolean => (faces()?.length ?? Infinity) < d20sFor(aim())
  const lostBySwinging = (): string =>
    listOf(unitsOf(putOutOfReach(swings(), foes(), target())).map(({ name }) => name))

  /** The next swing most likely goes to one who can be reached and is still fighting. */
  const likelihood = (foe: Combatant): number => (swings().against(foe) > 0 ? 2 : 0) + (isUp(foe) ? 1 : 0)

  function afterSwing(): void {
    const next = swingsOf(fight(), actor()).made > 0 && nextTarget(fight(), actor(), target())
    if (correcting || !next || fight().question) return close()
    recast({ ...cast(), target: next.id })
    setFaces(undefined)
    setStepped(false)
    fells.clear()
    // A weapon stays in hand by itself, and a routine goes on to its next attack.
    if (!picksWeapon(actor())) setStance({ ...stance(), weapon: undefined })
  }
  /** The d20 that was played still stands, so long as it still says the same. */
  function playedFaces(hit: boolean | undefined): number[] | undefined {
    return played?.faces && hit !== undefined && hitsOn(aim(), played.faces) === hit ? played.faces : undefined
  }
  function swing(result: Pick<AttackCommand, 'hit' | 'damage'>): void {
    const extras = { stepped: stepped() || undefined, fells: fells.ticked(), faces: faces() ?? playedFaces(result.hit) }
    const allowances = { override: true, withoutHd: !!correcting }
    send({ type: 'Attack', ...cast(), ...stance(), ...extras, ...result, ...allowances }, afterSwing)
  }
  function recast(next: Cast): void {
    if (next.actor !== cast().actor) setStance({ ...stance(), weapon: undefined, missile: undefined, kinds: undefined })
    // What was ruled of one foe is not so of another.
    if (next.target !== cast().target) setStance({ ...stance(), regardless: undefined })
    setCast(next)
    // A d20 entered against one foe's armour says nothing of another's.
    if (faces()) setFaces([])
  }
  function enterFace(face: number): void {
    const entered = setFaces([...(faces() ?? []), face])
    if (hitsOn(aim(), entered) === false) swing({})
  }

  return (
    <ActionDialog
      title={`${mentionFirst(actor())} attacks ${mention(target())}${isUp(target()) ? '' : ` (${statusText(target())?.toLowerCase()})`}`}
      lead={
        <ToHit actor={actor()} target={target()} stance={stance()}>
          {' '}
          · {[attack().name, damageDiceOf(actor(), attack(), arms())].filter(Boolean).join(', ')}
          {extraDice() && ` with ${extraDice()}`}
          {missile() ? ' · a missile' : ''}
          {isWaiting(fight(), actor()) ? '' : ' · out of turn'} ·{' '}
          <Button look="link" onClick={() => setAdjusting(!adjusting())}>
            adjust
          </Button>
        </ToHit>
      }
      keys={
        <Show
          when={!entering()}
          fallback={
            <Pad
              label={faces()?.length ? 'The second d20' : 'The d20'}
              values={D20}
              good={(face) => meets(face, aim().need)}
              onPick={enterFace}
            />
          }
        >
          <AmountPad
            label={`${faces() ? `Rolled ${faces()?.join(' and ')}. ` : ''}${damageLabel(additionsOf(fight(), actor(), stance()))}`}
            harmless={damageDiceOf(actor(), attack(), arms()) === '0'}
            onPick={(damage) => swing({ hit: true, damage })}
            before={
              <Button look="large" shortcut="m" onClick={() => swing({ hit: false })}>
                Miss
              </Button>
            }
            after={
              <Show when={played?.damage} fallback={<RollForMe onClick={() => swing(faces() ? { hit: true } : {})} />}>
                {(damage) => <Still what={damage()} onClick={() => swing({ hit: true, damage: damage() })} />}
              </Show>
            }
          />
        </Show>
      }
      cast={cast()}
      onCast={recast}
    >
      <Immunity actor={actor()} target={target()} stance={stance()} onChange={setStance} />
      <Show when={adjusting()}>
        <Adjusting actor={actor()} stance={stance()} aim={aim()} onChange={setStance} />
        <div class="listed">
          <Button look="small" pressed={!!faces()} onClick={() => setFaces(faces() ? undefined : [])}>
            Enter the d20 itself
          </Button>
          <Why topic="attacks" />
        </div>
      </Show>
      <Show when={counts()}>
        <p role="status" class="swings">
          <strong>
            {swings().budget === undefined ? `${count(left(), 'attack')} left` : `${swings().budget} HD to spend`}
          </strong>{' '}
          <Why topic={swings().rule === EXTRA_ATTACKS.none ? 'attacks' : 'extra attacks'} />{' '}
          <span class="muted">
            {swings().made > 0
              ? latest()
              : swings().budget !== undefined &&
                lostBySwinging() &&
                `This swing puts out of reach: ${lostBySwinging()}.`}
          </span>
        </p>
      </Show>
      <Show when={swings().rule.asksThreats}>
        <Button look="small" onClick={() => over.show(() => <ThreatsDialog actor={actor()} />)}>
          Threatened by {threatsTo(fight(), actor()).length}: change
        </Button>
      </Show>
      <Show
        when={swings().made > 0}
        fallback={!stance().using && <Alternatives actor={actor()} target={target()} stance={stance()} />}
      >
        <div class="next-swing">
          <Targets
            among={foes().toSorted((a, b) => likelihood(b) - likelihood(a))}
            value={target().id}
            isOpen={(foe) => swings().against(foe) > 0}
            hint={(foe) => {
              const hd = swings().budget !== undefined && hitDiceOf(foe)
              return hd ? `cost ${budgetCostOf(hd)}` : undefined
            }}
            onPick={(id) => recast({ ...cast(), target: id })}
          />
          <Show when={swings().rule.mayStep}>
            <Button
              look="small"
              hint="logs a 5-foot step first"
              pressed={stepped()}
              onClick={() => setStepped(!stepped())}
            >
              Step and attack
            </Button>
          </Show>
          <Button look="small" onClick={() => send({ type: 'Pass', actors: [actor().id] }, close)}>
            Stop here
          </Button>
        </div>
      </Show>
      <Show when={explain(whyNoSwing(fight(), actor(), target(), missile()), fight())?.reason}>
        {(why) => <p class="warning">{why()} Going on is logged as an override.</p>}
      </Show>
      <Show when={props.stance?.using && usesLeft(actor(), props.stance.using) === 0}>
        <p class="warning">None are left today.</p>
      </Show>
      <fells.Box />
    </ActionDialog>
  )
}
