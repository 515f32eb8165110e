import { createMemo, For, type JSX, lazy, Show } from 'solid-js'
import { type Combatant, type Ending, isMonster, otherSide, takesTurns } from '../../../fight/combatant'
import { AFFECTS } from '../../../fight/deeds'
import { BLEEDING, hpOf } from '../../../fight/derived'
import { isUp, statusAtZero } from '../../../fight/health'
import { capitalised, count, type Members, mention, nameOf, unitNameOf, unitsOf } from '../../../fight/names'
import { standingOrAll } from '../../../fight/spotlight'
import { find, findAll, idsOf } from '../../../fight/state'
import { anyOpponentOf } from '../../../fight/turns'
import { dotted } from '../../../games/kit/sheet'
import { cardOf, sharedBy } from '../../../review/cards'
import { ROUNDS_IN } from '../../../rules/abilities/effect'
import { partsText } from '../../../rules/abilities/effect-words'
import { Button, Row } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { TextDialog } from '../../kit/TextDialog'
import { conditionOf } from '../../sheets/describe'
import { Facts } from '../../sheets/Facts'
import ActionsDialog from '../abilities/ActionsDialog'
import AffectDialog from '../actions/AffectDialog'
import { useFight } from '../context/controls'
import { Disguise } from './Disguise'

const EditDialog = lazy(() => import('../../sheets/EditDialog'))
const InjuryDialog = lazy(() => import('./InjuryDialog'))

function Ailments(props: { members: Members }): JSX.Element {
  const { send, dialogs, fight } = useFight()
  const one = (): Combatant | undefined => (props.members.length === 1 ? props.members[0] : undefined)
  const conditions = (): Combatant['conditions'] => [
    ...new Map(props.members.flatMap((each) => each.conditions).map((each) => [each.name, each])).values(),
  ]
  function until({ round, on, atStart }: Ending): string {
    const [causer, left] = [find(fight(), on), round - fight().round]
    if (left > ROUNDS_IN.turns) return `about ${count(Math.round(left / ROUNDS_IN.turns), 'turn')} left`
    return `until ${causer && !atStart ? `${mention(causer)}’s turn in ` : ''}round ${round}`
  }
  return (
    <div class="grid roomy">
      <For each={conditions()}>
        {({ name, ends, does }) => (
          <Button
            look="small"
            hint={dotted([partsText(does), ends && until(ends)])}
            onClick={() =>
              send({
                type: 'LiftCondition',
                targets: idsOf(props.members.filter((each) => each.conditions.some((had) => had.name === name))),
                name,
              })
            }
          >
            {name === BLEEDING ? 'Aid: stop the bleeding' : `Lift ${name}`}
          </Button>
        )}
      </For>
      <Show when={one()}>
        {(someone) => (
          <>
            <For each={someone().injuries}>
              {({ kind, location, note, loses }, place) => (
                <Button
                  look="small"
                  hint={[location, note, loses && `no ${loses}`].filter(Boolean).join(', ') || 'add a note, or mend'}
                  onClick={() => {
                    const injury = { target: someone().id, place: place() }
                    dialogs.show(() => <InjuryDialog {...injury} />)
                  }}
                >
                  {kind === 'maim' ? 'Maimed' : `${kind === 'mortal' ? 'Mortal' : 'Grievous'} wound`}
                </Button>
              )}
            </For>
            <For each={[someone().stunted && ('stunt' as const), someone().ruledStaggered && ('referee' as const)]}>
              {(cause) =>
                cause && (
                  <Button
                    look="small"
                    hint={cause === 'stunt' ? 'from a stunt' : 'the referee’s word'}
                    onClick={() => send({ type: 'Unstagger', target: someone().id, cause })}
                  >
                    Lift Staggered
                  </Button>
                )
              }
            </For>
          </>
        )}
      </Show>
    </div>
  )
}

function Loaded(props: { members: Members; actor?: string }): JSX.Element {
  const { fight, view, send, dialogs } = useFight()
  const close = useClose()
  const first = (): Combatant => props.members.find(isUp) ?? props.members[0]
  const many = (): boolean => props.members.length > 1
  const ids = (): string[] => idsOf(props.members)
  const able = (): string[] => idsOf(standingOrAll(props.members))
  const title = (): string => (many() ? unitNameOf(first(), fight().roster) : nameOf(first()))

  function edit(members: Members): void {
    dialogs.show(() => (
      <EditDialog
        members={members}
        roster={fight().roster}
        settings={fight().settings}
        onSave={(edits) => {
          send({ type: 'EditEach', edits }, dialogs.close)
          return false
        }}
        onRemove={() => send({ type: 'Remove', ids: idsOf(members) })}
      />
    ))
  }
  function attack(actors: string[], target: Combatant): void {
    const { Attack } = view
    dialogs.show(() => <Attack actors={actors} target={target.id} />)
  }
  function deed(actor: Combatant): void {
    dialogs.show(() => (
      <TextDialog
        mayBeBlank
        title={`What does ${mention(actor)} do?`}
        label="Spell or action (optional)"
        kind="name"
        done="Record it"
        onDone={(note) => send({ type: 'DoDeed', actor: actor.id, note })}
      />
    ))
  }
  const cast = (actor: string): void => dialogs.show(() => <ActionsDialog actor={actor} />)
  const anyOpponent = (): Combatant => anyOpponentOf(fight(), first()) ?? first()

  return (
    <Dialog
      title={title()}
      subtitle={
        many()
          ? `${props.members.filter(isUp).length} of ${props.members.length} standing · ${dotted(sharedBy(props.members, (each) => cardOf(each, fight()).summary))}`
          : conditionOf(first(), fight().settings)
      }
    >
      <Facts
        block={first()}
        monster={isMonster(first())}
        settings={fight().settings}
        more={[
          ['Serves', find(fight(), first().employer)?.name],
          ['Leads', first().leads && fight().roster.find(({ group }) => group?.id === first().leads)?.group?.name],
        ]}
      />
      <Show when={fight().stage !== 'ended'}>
        <Ailments members={props.members} />
        <div class="grid">
          <view.Particulars members={props.members} />
          <Show when={takesTurns(first())}>
            <Button look="small" onClick={() => attack(able(), anyOpponent())}>
              Attack…
            </Button>
            <Show when={!many()}>
              <Button look="small" onClick={() => cast(first().id)}>
                Cast or use…
              </Button>
              <Button look="small" onClick={() => deed(first())}>
                Other action…
              </Button>
            </Show>
            <Button
              look="small"
              pressed={!!first().casting}
              onClick={() => send({ type: 'MarkCasting', targets: able(), casting: !first().casting }, close)}
            >
              Casting{' '}
            </Button>
          </Show>
          <Show when={!many() && hpOf(first()) === undefined && isUp(first())}>
            <Button
              look="small"
              onClick={() =>
                send(
                  {
                    type: 'Affect',
                    targets: ids(),
                    effect: { kind: 'status', status: statusAtZero(fight().settings, first()) },
                  },
                  close,
                )
              }
            >
              {capitalised(statusAtZero(fight().settings, first()))}
            </Button>
          </Show>
          <Button
            look="small"
            onClick={() => send({ type: 'Edit', ids: ids(), patch: { side: otherSide(first().side) } }, close)}
          >
            Change sides
          </Button>
          <Button look="small" onClick={() => edit(props.members)}>
            Edit
          </Button>
        </div>
        <Disguise members={props.members} />
        <Row>
          <For each={AFFECTS}>
            {(kind) => (
              <Button
                onClick={() => {
                  const affect = { kind, targets: many() ? able() : ids(), actor: props.actor }
                  dialogs.show(() => <AffectDialog {...affect} />)
                }}
              >
                {kind}
              </Button>
            )}
          </For>
        </Row>
      </Show>
    </Dialog>
  )
}

/** Everything about one combatant, or a whole group. `actor` is whoever was about to act on them. */
export default function CombatantDialog(props: { ids: string[]; actor?: string }): JSX.Element {
  const { fight } = useFight()
  const members = createMemo<Members | undefined>((last) => unitsOf(findAll(fight(), props.ids))[0]?.members ?? last)
  return <Show when={members()}>{(known) => <Loaded members={known()} actor={props.actor} />}</Show>
}
