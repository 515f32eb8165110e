import { type JSX, lazy, Show } from 'solid-js'
import { survivorsOf } from '../../campaign/survivors'
import { keyOf } from '../../log/entry'
import { ExportSheet } from '../backup/sheets'
import { Button } from '../kit/controls'
import { href } from '../kit/router'
import { Sheet } from '../kit/Sheet'
import RuleSheet from '../rules/RuleSheet'
import HouseRules from '../sheets/HouseRules'
import { Annotating } from './Annotating'
import DiceTray from './DiceTray'
import type { Live } from './live'
import { endFight } from './Reminders'
import { HelpSheet, SurvivorsSheet } from './sheets'
import { useTable } from './table'

const ForecastSheet = lazy(() => import('../forecast/ForecastSheet'))

export default function FightMenu(props: { live: Live }): JSX.Element {
  const { live } = props
  const { fight, phase, send, sheets } = useTable()
  const going = (): boolean => phase().stage !== 'ended'
  const opens = (label: string, sheet: () => JSX.Element): JSX.Element => (
    <Button onClick={() => sheets.show(sheet)}>{label}</Button>
  )
  return (
    <Sheet title={fight().name}>
      <div class="grid roomy">
        <Show when={going()}>
          {opens('Dice tray', () => (
            <DiceTray />
          ))}
          {opens('Forecast', () => (
            <ForecastSheet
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
        <a class="button" href={href(live.review)}>
          Review
        </a>
        <a class="button" href={href(`players/${keyOf(live.journal().address)}`)}>
          Players’ view
        </a>
        <Annotating />
        {opens('Export', () => (
          <ExportSheet scope={live.journal().address} name={fight().name} />
        ))}
        {opens('How to play', () => (
          <HelpSheet />
        ))}
        {opens('Rules reference', () => (
          <RuleSheet game={fight().settings.game} />
        ))}
        <Show when={live.campaign() && survivorsOf(fight()).length > 0}>
          <Button onClick={() => sheets.show(() => <SurvivorsSheet live={live} />)}>Save survivors</Button>
        </Show>
      </div>
      <Show when={going()}>
        <Button look="primary" onClick={() => endFight(live)}>
          End fight
        </Button>
      </Show>
    </Sheet>
  )
}
