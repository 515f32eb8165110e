import type { JSX } from 'solid-js'
import type { FightJournal } from '../../engine/fight-log'
import type { Combatant } from '../../fight/combatant'
import { nameOf } from '../../fight/names'
import type { Command } from '../../games/registry'
import { cardStory } from '../../table/card/card'
import { DeleteDialog, ExportDialog } from '../backup/dialogs'
import { Button } from '../kit/controls'
import { Dialog, type Dialogs } from '../kit/Dialog'
import { href } from '../kit/router'
import HouseRules from '../rules/HouseRules'
import RuleDialog from '../rules/RuleDialog'
import { Lately } from '../seat/Lately'
import EditDialog from '../sheets/EditDialog'

const LINES_OF_LOG = 100

interface Props {
  card: FightJournal
  me: Combatant
  dialogs: Dialogs
  send(command: Command): boolean
}

export default function CardMenu(props: Props): JSX.Element {
  const opens = (label: string, dialog: () => JSX.Element, look?: 'danger'): JSX.Element => (
    <Button look={look} onClick={() => props.dialogs.show(dialog)}>
      {label}
    </Button>
  )
  const { address } = props.card
  const name = `${nameOf(props.me)}’s card`
  return (
    <Dialog title={name}>
      <div class="grid roomy">
        {opens('Edit the sheet', () => (
          <EditDialog
            members={[props.me]}
            roster={[props.me]}
            settings={props.card.state.settings}
            onSave={(edits) => props.send({ type: 'EditEach', edits })}
          />
        ))}
        {opens('Log', () => (
          <Lately lines={cardStory(props.card, LINES_OF_LOG).reverse()} />
        ))}
        {opens('House rules', () => (
          <HouseRules
            subtitle="Set them as your referee has."
            settings={props.card.state.settings}
            onChange={(settings) => props.send({ type: 'ChangeSettings', settings })}
          />
        ))}
        {opens('Rules reference', () => (
          <RuleDialog settings={props.card.state.settings} />
        ))}
        <a class="button" href={href('card')}>
          Paste a link <small>or make another card</small>
        </a>
        {opens('Export', () => (
          <ExportDialog scope={address} name={name} />
        ))}
      </div>
      {opens(
        'Delete the card',
        () => (
          <DeleteDialog scope={address} name={name} consequence="Its log goes too." leaveFor="" />
        ),
        'danger',
      )}
    </Dialog>
  )
}
