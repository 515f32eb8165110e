import { type JSX, lazy, Show } from 'solid-js'
import { survivorsOf } from '../../../campaign/survivors'
import type { Combatant } from '../../../fight/combatant'
import { mayRise } from '../../../fight/effects/abilities'
import { capitalised, mentionAll } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { titleOfFight } from '../../../fight/title'
import { keyOf } from '../../../log/entry'
import { ExportDialog } from '../../backup/dialogs'
import { Button } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import { href } from '../../kit/router'
import HouseRules from '../../rules/HouseRules'
import RuleDialog from '../../rules/RuleDialog'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'
import DiceTray from '../dice/DiceTray'
import { HelpDialog, SurvivorsDialog } from '../lazy-dialogs'
import { endFight } from '../party/PartyNews'
import { Annotating } from './Annotating'

const ForecastDialog = lazy(() => import('../../forecast/ForecastDialog'))

export default function FightMenu(props: { stored: StoredFight }): JSX.Element {
  const { stored } = props
  const { fight, send, dialogs } = useFight()
  const going = (): boolean => fight().stage !== 'ended'
  const rising = (): Combatant[] => fight().roster.filter(mayRise)
  const opens = (label: string, dialog: () => JSX.Element): JSX.Element => (
    <Button onClick={() => dialogs.show(dialog)}>{label}</Button>
  )
  return (
    <Dialog title={titleOfFight(fight())}>
      <div class="grid roomy">
        <Show when={going()}>
          {opens('Dice tray', () => (
            <DiceTray />
          ))}
          {opens('Forecast', () => (
            <ForecastDialog
              fight={fight()}
              onEdit={(edits) => {
                send({ type: 'EditEach', edits })
                return true
              }}
            />
          ))}
          {opens('House rules', () => (
            <HouseRules
              subtitle="For this fight, from now on."
              settings={fight().settings}
              onChange={(settings) => send({ type: 'ChangeSettings', settings })}
            />
          ))}
        </Show>
        <a class="button" href={href(stored.review)}>
          Review
        </a>
        <a class="button" href={href(`players/${keyOf(stored.journal().address)}`)}>
          Players’ view
        </a>
        <Annotating />
        {opens('Export', () => (
          <ExportDialog scope={stored.journal().address} name={titleOfFight(fight())} />
        ))}
        {opens('How to play', () => (
          <HelpDialog />
        ))}
        {opens('Rules reference', () => (
          <RuleDialog settings={fight().settings} />
        ))}
        <Show when={stored.campaign() && survivorsOf(fight()).length > 0}>
          <Button onClick={() => dialogs.show(() => <SurvivorsDialog stored={stored} />)}>Save survivors</Button>
        </Show>
      </div>
      <Show when={going()}>
        <Show when={rising().length > 0}>
          <p class="warning">
            {capitalised(mentionAll(rising()))} may rise again, and until dead for good will earn no XP.
          </p>
          <Button
            onClick={() =>
              send({ type: 'Affect', targets: idsOf(rising()), effect: { kind: 'status', status: 'dead' } })
            }
          >
            Dead for good
          </Button>
        </Show>
        <Button look="primary" onClick={() => endFight(stored)}>
          End fight
        </Button>
      </Show>
    </Dialog>
  )
}
