import { lifting } from '../../campaign/lifting'
import { staysWith } from '../../campaign/start-fight'
import { wholeGameOf } from '../../games/whole-games'
import { statusText } from '../../review/marks'
import EditDialog from '../sheets/EditDialog'
import RecruitDialog from '../sheets/RecruitDialog'
import './campaign.css'
import { For, Index, type JSX, Show } from 'solid-js'
import { type Combatant, STATUSES } from '../../fight/combatant'
import { capitalised, nameOf, type Unit, unitsOf } from '../../fight/names'
import { idsOf } from '../../fight/state'
import { hpText } from '../../review/cards'
import { LIMITS } from '../../rules/limits'
import { Select } from '../kit/choices'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { notify } from '../kit/Notice'
import { AmountPad } from '../kit/pads'
import { Section } from '../kit/Screen'
import { conditionOf, metaOf } from '../sheets/describe'
import type { Draft } from '../sheets/EditDialog'
import type { StoredCampaign } from './stored-campaign'

/** Injuries and conditions are each one's own, so a group's form has none. */
function Ailments(props: { draft: Draft; alone: boolean }): JSX.Element {
  const someone = (): Combatant => props.draft.someone
  return (
    <>
      <Select
        label="Status"
        options={STATUSES.map((status) => [status, status === 'up' ? 'With the party' : capitalised(status)] as const)}
        value={someone().status}
        onChange={(chosen) => props.draft.change({ status: STATUSES.find((status) => status === chosen) })}
      />
      <For each={props.alone && someone().injuries}>
        {(injury) => (
          <Button
            look="small"
            onClick={() => props.draft.change({ injuries: someone().injuries.filter((each) => each !== injury) })}
          >
            Mend:{' '}
            {[injury.kind === 'maim' ? 'Maimed' : `${injury.kind} wound`, injury.location, injury.note]
              .filter(Boolean)
              .join(', ')}
          </Button>
        )}
      </For>
      <For each={props.alone && someone().conditions}>
        {(condition) => (
          <Button look="small" onClick={() => props.draft.change(lifting(someone(), condition.name))}>
            Lift: {condition.name}
          </Button>
        )}
      </For>
    </>
  )
}

function RestDialog(props: { stored: StoredCampaign }): JSX.Element {
  const close = useClose()
  const heal = (amount: number): void => void (props.stored.send({ type: 'Rest', amount }) && close())
  return (
    <Dialog title="Rest" subtitle="Everyone present regains this much.">
      <AmountPad
        label="Hit points regained"
        onPick={heal}
        after={<Button onClick={() => heal(LIMITS.amount)}>Full hp</Button>}
      />
    </Dialog>
  )
}

function Member(props: { stored: StoredCampaign; unit: Unit }): JSX.Element {
  const { stored } = props
  const ids = (): string[] => idsOf(props.unit.members)
  const edit = (members: Unit['members']): void =>
    stored.dialogs.show(() => (
      <EditDialog
        members={members}
        roster={stored.campaign().party}
        settings={stored.campaign().settings}
        onSave={(edits) => stored.send({ type: 'EditMembers', edits })}
        onRemove={() => stored.send({ type: 'RemoveMembers', ids: idsOf(members) })}
        extras={(draft) => <Ailments draft={draft} alone={members.length === 1} />}
      />
    ))
  const staysBehind = (): boolean => !!staysWith(stored.campaign(), props.unit.members[0])
  const serves = (): string => {
    const [first] = props.unit.members
    const employer = stored.campaign().party.find(({ id }) => id === first.employer)
    if (!first.employer) return ''
    if (!employer || employer.status === 'dead') return ' · needs an employer'
    return ` · ${staysWith(stored.campaign(), first) ? 'stays behind with' : 'serves'} ${employer.name}`
  }
  return (
    <div class="member card">
      <label class="check">
        <input
          type="checkbox"
          aria-label={`${props.unit.name} present`}
          checked={!staysBehind() && ids().some((id) => !stored.campaign().absent.includes(id))}
          disabled={staysBehind()}
          onChange={(event) => stored.send({ type: 'TickPresence', ids: ids(), present: event.currentTarget.checked })}
        />
      </label>
      <button type="button" onClick={() => edit(props.unit.members)}>
        {props.unit.name}{' '}
        <small>
          {(props.unit.members.length > 1 ? metaOf : conditionOf)(props.unit.members[0], stored.campaign().settings)}
          {serves()}
        </small>
      </button>
      <Show when={props.unit.members.length > 1}>
        <div class="grid">
          <For each={props.unit.members}>
            {(member) => (
              <Button
                look="small"
                label={`${nameOf(member)}, ${hpText(member)}`}
                hint={statusText(member) ?? hpText(member)}
                onClick={() => edit([member])}
              >
                #{member.label}
              </Button>
            )}
          </For>
        </div>
      </Show>
    </div>
  )
}

export function Party(props: { stored: StoredCampaign }): JSX.Element {
  const { stored } = props
  const { campaign, dialogs } = stored
  const recruit = (): JSX.Element => (
    <RecruitDialog
      title="Add to the party"
      kinds={['Character', wholeGameOf(campaign()).sheet.follower]}
      settings={campaign().settings}
      roster={campaign().party}
      onAdd={(recruits) => stored.send({ type: 'Enrol', recruits })}
      onAnother={() => {
        notify(`${nameOf(campaign().party.at(-1) ?? { name: 'Someone' })} has joined.`)
        dialogs.show(() => recruit())
      }}
    />
  )
  const newDay = (): void => void (stored.send({ type: 'BeginDay' }) && notify(`Day ${campaign().day} begins.`))
  return (
    <Section title="Party" action={<Show when={campaign().party.length > 0}>Tick who is here tonight</Show>}>
      <Index
        each={unitsOf(campaign().party)}
        fallback={
          <p class="muted">Nobody yet. Add the characters once, and they carry their wounds from fight to fight.</p>
        }
      >
        {(unit) => <Member stored={stored} unit={unit()} />}
      </Index>
      <Row>
        <Button onClick={() => dialogs.show(recruit)}>Add to the party</Button>
        <Show when={campaign().party.length > 0}>
          <Button onClick={() => dialogs.show(() => <RestDialog stored={stored} />)}>Rest</Button>
          <Button onClick={newDay}>New day</Button>
        </Show>
      </Row>
    </Section>
  )
}
