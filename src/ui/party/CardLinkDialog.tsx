import { createResource, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../fight/combatant'
import { nameOf } from '../../fight/names'
import type { Settings } from '../../rules/settings'
import { makeCardCode, routeOf } from '../../storage/card-link'
import { handOver } from '../../table/card/character'
import { Dialog } from '../kit/Dialog'
import { QrLink } from '../kit/QrCode'
import { href } from '../kit/router'

const isOnlyHere = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)

export default function CardLinkDialog(props: { member: Combatant; settings: Settings }): JSX.Element {
  const [code] = createResource(() => makeCardCode(handOver(props.member, props.settings)))
  return (
    <Dialog
      title={`A card for ${nameOf(props.member)}’s player`}
      subtitle="The link holds their sheet as it is now and your house rules, and none of your notes."
    >
      <Show when={code()}>
        {(known) => <QrLink link={new URL(href(routeOf(known())), location.href).href} label="The card’s link" />}
      </Show>
      <p classList={{ warning: isOnlyHere }}>
        {isOnlyHere
          ? 'This address opens only on this computer. The player copies the link, from a message or from their camera, and pastes it into Sunder under Player’s card.'
          : 'The player scans it, or pastes the link into Sunder under Player’s card.'}
      </p>
    </Dialog>
  )
}
