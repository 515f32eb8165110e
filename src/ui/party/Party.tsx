import '../campaign/campaign.css'
import { ChevronRight } from 'lucide'
import { For, Index, type JSX, lazy, Show } from 'solid-js'
import { levelDue } from '../../campaign/levels'
import { isDead, livingIn } from '../../campaign/party'
import { staysWith } from '../../campaign/start-fight'
import type { Combatant } from '../../fight/combatant'
import { nameOf, type Unit, unitsOf } from '../../fight/names'
import { idsOf } from '../../fight/state'
import { wholeGameOf } from '../../games/whole-games'
import { hpText } from '../../review/cards'
import { statusText } from '../../review/marks'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Button, Row } from '../kit/controls'
import { Icon } from '../kit/Icon'
import { notify } from '../kit/Notice'
import { href } from '../kit/router'
import { LinkCard, Section } from '../kit/Screen'
import { conditionOf, metaOf } from '../sheets/describe'
import RecruitDialog from '../sheets/RecruitDialog'
import { MemberDialog } from './MemberDialog'

const PasteParty = lazy(() => import('./PasteParty'))
const RestDialog = lazy(() => import('./RestDialog'))

function Member(props: { stored: StoredCampaign; unit: Unit }): JSX.Element {
  const { stored } = props
  const ids = (): string[] => idsOf(props.unit.members)
  const edit = (members: Unit['members']): void =>
    stored.dialogs.show(() => <MemberDialog stored={stored} members={members} />)
  const staysBehind = (): boolean => !!staysWith(stored.campaign(), props.unit.members[0])
  const serves = (): string => {
    const [first] = props.unit.members
    const employer = stored.campaign().party.find(({ id }) => id === first.employer)
    if (!first.employer) return ''
    if (!employer || isDead(employer)) return ' · needs an employer'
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
          {levelDue(props.unit.members[0], stored.campaign().settings) && ' · due a level'}
        </small>
      </button>
      <Show when={props.unit.members.length === 1}>
        <a
          class="button icon"
          href={href(`character/${stored.id}/${ids()[0]}`)}
          aria-label={`The page of ${nameOf(props.unit.members[0])}`}
        >
          <Icon of={ChevronRight} />
        </a>
      </Show>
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
  const living = (): Combatant[] => livingIn(campaign())
  const fallen = (): Combatant[] => campaign().party.filter(isDead)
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
    <Section title="Party" action={<Show when={living().length > 0}>Tick who is here tonight</Show>}>
      <Index
        each={unitsOf(living())}
        fallback={
          <p class="muted">Nobody yet. Add the characters once, and they carry their wounds from fight to fight.</p>
        }
      >
        {(unit) => <Member stored={stored} unit={unit()} />}
      </Index>
      <Row>
        <Button onClick={() => dialogs.show(() => <PasteParty stored={stored} />)}>Paste the party</Button>
        <Button onClick={() => dialogs.show(recruit)}>Add to the party</Button>
        <Show when={living().length > 0}>
          <Button onClick={() => dialogs.show(() => <RestDialog stored={stored} />)}>Rest</Button>
          <Button onClick={newDay}>New day</Button>
        </Show>
      </Row>
      <Show when={fallen().length > 0}>
        <details>
          <summary>The fallen: {fallen().length}</summary>
          <div class="stack tight">
            <For each={fallen()}>
              {(someone) => (
                <LinkCard
                  to={`character/${stored.id}/${someone.id}`}
                  title={nameOf(someone)}
                  note={metaOf(someone, campaign().settings)}
                />
              )}
            </For>
          </div>
        </details>
      </Show>
    </Section>
  )
}
