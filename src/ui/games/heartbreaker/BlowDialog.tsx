import { createEffect, createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { type Combatant, isMonster } from '../../../fight/combatant'
import { isWhole } from '../../../fight/derived'
import { warningFor } from '../../../fight/effects/resistance'
import { isUp } from '../../../fight/health'
import { capitalised, count, listOf, mention, mentionFirst } from '../../../fight/names'
import { findAll } from '../../../fight/state'
import { isWaiting } from '../../../fight/turns'
import { blowBetween, blowsLeft, harmWith, mostDiceToAimWith } from '../../../games/heartbreaker/blow'
import { barred, sizeUp } from '../../../games/heartbreaker/called-shot'
import { explain } from '../../../games/heartbreaker/objections'
import { briefLocation } from '../../../games/heartbreaker/pool'
import { isGuarded, outOfReach } from '../../../games/heartbreaker/reach'
import { partText } from '../../../games/heartbreaker/sheet'
import type { Exchange } from '../../../games/heartbreaker/state'
import type { Faces } from '../../../games/heartbreaker/strike'
import type { Power } from '../../../rules/abilities/ability'
import { partsText } from '../../../rules/abilities/effect-words'
import { FACES, percent } from '../../../rules/dice'
import { MANEUVERS, type Maneuver } from '../../../rules/gates'
import { poolChance } from '../../../rules/heartbreaker'
import type { Part } from '../../../rules/stat-block'
import { Exemptions } from '../../fight/abilities/Exemptions'
import type { Cast } from '../../fight/actions/ActionDialog'
import { ActionDialog } from '../../fight/actions/ActionDialog'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { OpenQuestion } from '../../fight/actions/OpenQuestion'
import { useCombatant, useFight } from '../../fight/context/controls'
import { CombatantDialog } from '../../fight/lazy-dialogs'
import { Choices, Stepper } from '../../kit/choices'
import { Button, Row } from '../../kit/controls'
import { ClosedBy, useClose } from '../../kit/Dialog'
import { CalledShotDialog } from './CalledShotDialog'
import { BlowFaces, Pool } from './faces'
import { keepAnOnlyDie } from './only-die'
import { Exposing, Spares } from './Particulars'
import { Why } from './Why'

type Aiming = Exchange['aim']

function Aim(props: { aim: NonNullable<Aiming>; fighting: number; onChange(aim: Aiming): void }): JSX.Element {
  return (
    <>
      <Choices
        label="The limb"
        options={FACES.map((face) => [face, briefLocation(face)] as const)}
        value={props.aim.limb}
        onChange={(limb) => props.onChange({ ...props.aim, limb })}
      />
      <Stepper
        label={`Dice given up: ${percent(poolChance(props.aim.dice + 1))} on the limb, no crit`}
        value={props.aim.dice}
        least={1}
        most={mostDiceToAimWith(props.fighting)}
        onChange={(dice) => props.onChange({ ...props.aim, dice })}
      />
    </>
  )
}

/** Effects in words, since this game has no use for their d20 numbers. */
const EffectNotes = (props: { of: readonly Combatant[] }): JSX.Element => (
  <For each={props.of.filter(({ conditions }) => conditions.some(({ does }) => partsText(does)))}>
    {(someone) => (
      <p class="muted brief">
        {mentionFirst(someone)} is{' '}
        {listOf(
          someone.conditions.flatMap(({ name, does }) => (partsText(does) ? `${name} (${partsText(does)})` : [])),
        )}
        .
      </p>
    )}
  </For>
)

function PartChoice(props: { target: Combatant; value?: string; onChange(part?: string): void }): JSX.Element {
  return (
    <Show when={props.target.parts?.length}>
      <fieldset class="grid parts" aria-label="Which part">
        <Button look="small" pressed={!props.value} onClick={() => props.onChange()}>
          Body
        </Button>
        <For each={props.target.parts}>
          {(part) => (
            <Button
              look={isGuarded(part) || !isWhole(part) ? 'closed' : 'small'}
              pressed={props.value === part.name}
              hint={partText(part)}
              onClick={() => props.onChange(part.name)}
            >
              {capitalised(part.name)}
            </Button>
          )}
        </For>
      </fieldset>
    </Show>
  )
}

/** An attack, or the defences against a monster or a group, one after another. */
export default function BlowDialog(props: {
  actors: string[]
  target: string
  part?: string
  aim?: Aiming
  /** As they were played, in a correction. */
  faces?: Faces
  regardless?: boolean
  using?: Power
}): JSX.Element {
  const controls = useFight()
  const { fight, send, dialogs, latest, correcting, putQuestionAway } = controls
  const close = useClose()
  const [actors, setActors] = createSignal(props.actors)
  const [targetId, setTarget] = createSignal(props.target)
  const [partName, setPartName] = createSignal(props.part)
  const [aim, setAim] = createSignal(props.aim)
  const [regardless, setRegardless] = createSignal(props.regardless)
  const [begun, setBegun] = createSignal(false)
  /** An action is for the first blow alone. */
  const using = (): Power | undefined => (begun() ? undefined : props.using)
  const toCome = createMemo(() => findAll(fight(), actors()).filter((each) => isWaiting(fight(), each)))
  const actor = useCombatant(() => toCome()[0]?.id ?? actors()[0] ?? '')
  const target = useCombatant(targetId)
  const part = (): Part | undefined => target().parts?.find(({ name }) => name === partName())
  const blow = createMemo(() => ({
    ...blowBetween(fight(), actor(), target()),
    part: part()?.name,
    aim: aim(),
    regardless: regardless(),
    using: using(),
  }))
  const left = (): number => blowsLeft(fight(), toCome())
  const cannotAim = (): boolean => mostDiceToAimWith(actor().fighting ?? Infinity) < 1
  const round = fight().round
  const goesOn = (): boolean => !correcting && fight().round === round && left() > 0 && isUp(target())

  createEffect(() => begun() && !goesOn() && close())

  /** Otherwise the screen would ask it again as soon as this pad had gone. */
  function closeWithQuestion(): void {
    putQuestionAway?.()
    close()
  }

  const strike = (faces?: Faces): void =>
    send(
      {
        type: 'Strike',
        actor: actor().id,
        target: targetId(),
        part: part()?.name,
        aim: aim(),
        faces,
        regardless: regardless(),
        using: using(),
        override: true,
      },
      () => {
        setBegun(true)
        keepAnOnlyDie(controls)
      },
    )
  const offer = (kind: Maneuver): { closed: boolean; hint?: string } => {
    const size = sizeUp(actor(), target(), part())?.size
    const closed = size && explain(barred(kind, actor(), target(), size, part()), fight())
    const { fighting } = actor()
    return { closed: !!closed, hint: closed?.brief ?? (size && fighting ? percent(poolChance(fighting)) : undefined) }
  }
  const open = (dialog: (cast: Cast & { part?: string }) => JSX.Element): void => {
    const cast = { actor: actor().id, target: targetId(), part: part()?.name }
    dialogs.show(() => dialog(cast))
  }
  return (
    <Show
      when={!(begun() && fight().question)}
      fallback={
        <ClosedBy close={closeWithQuestion}>
          <OpenQuestion />
        </ClosedBy>
      }
    >
      <ActionDialog
        title={`${mentionFirst(actor())} attacks ${mention(target())}`}
        lead={
          <Pool blow={blow()}>
            {using() && ` · ${using()?.name}${using()?.attack?.times ? `, times ${using()?.attack?.times}` : ''}`}
            {isWaiting(fight(), actor()) ? '' : ' · out of turn'} · <Why topic="blows" />
          </Pool>
        }
        keys={
          <>
            <BlowFaces blow={blow()} onFaces={strike} />
            <Row>
              <Button
                hint="heal, effect"
                onClick={() => open((cast) => <CombatantDialog ids={[cast.target]} actor={cast.actor} />)}
              >
                More
              </Button>
              <RollForMe onClick={() => strike()} onSame={props.faces && (() => strike(props.faces))} />
            </Row>
          </>
        }
        cast={{ actor: actor().id, target: targetId() }}
        onPlayed={() => setBegun(true)}
        onCast={(cast) => {
          if (cast.actor !== actor().id) setActors([cast.actor])
          setTarget(cast.target)
          setAim(undefined)
          setRegardless(undefined)
        }}
      >
        <Show when={left() > 1 || begun()}>
          <p role="status">
            <strong>{count(left(), 'attack')} to come.</strong>{' '}
            <span class="muted">{begun() ? latest() : 'Tap someone else to turn them there.'}</span>
          </p>
        </Show>
        <Exemptions
          said={warningFor(target(), blow().weapon ?? actor().weapon?.name, harmWith(actor(), blow()))}
          regardless={regardless()}
          onChange={setRegardless}
        />
        <EffectNotes of={[actor(), target()]} />
        <PartChoice target={target()} value={part()?.name} onChange={setPartName} />
        <Show when={blow().kind === 'attack'}>
          <div class="row alternatives">
            <Button
              pressed={!!aim()}
              disabled={cannotAim()}
              hint={cannotAim() && 'needs 2 dice'}
              onClick={() => setAim(aim() ? undefined : { limb: 4, dice: 1 })}
            >
              Aim at a limb
            </Button>
            <For each={isMonster(actor()) ? [] : MANEUVERS}>
              {(kind) => (
                <Button
                  look={offer(kind).closed ? 'closed' : undefined}
                  hint={offer(kind).hint}
                  onClick={() => open((cast) => <CalledShotDialog {...cast} backTo={BlowDialog} kind={kind} />)}
                >
                  {capitalised(kind)}
                </Button>
              )}
            </For>
          </div>
        </Show>
        <Show when={aim()}>{(aimed) => <Aim aim={aimed()} fighting={actor().fighting ?? 2} onChange={setAim} />}</Show>
        <Show when={explain(outOfReach(actor(), target(), part()), fight())}>
          {(why) => <p class="warning">{why().reason} Going on is logged as an override.</p>}
        </Show>
        <Exposing target={target()} part={part()} />
        <Show when={!correcting && actor().weapon?.state === 'broken'}>
          <Row>
            <Spares someone={actor()} />
          </Row>
        </Show>
      </ActionDialog>
    </Show>
  )
}
