import { type JSX, Match, Switch } from 'solid-js'
import { CardScreen } from './CardScreen'
import { FromLink } from './FromLink'
import { NewCard } from './NewCard'

/** `#/card` makes one, `#/card/from/<code>` is a referee's link, and `#/card/<id>` is a card on this device. */
export default function CardRoutes(props: { path: string[] }): JSX.Element {
  const [id, code = ''] = props.path
  return (
    <Switch fallback={<NewCard />}>
      <Match when={id === 'from'}>
        <FromLink code={code} />
      </Match>
      <Match when={id}>{(known) => <CardScreen id={known()} />}</Match>
    </Switch>
  )
}
