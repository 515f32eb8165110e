import type { JSX } from 'solid-js'
import { lazy } from 'solid-js'
import { Button } from '../../kit/controls'
import { useFight } from '../context/controls'

const RuleDialog = lazy(() => import('../../rules/RuleDialog'))

/** Opens the rules reference at the rule behind a number or a gate. */
export function RuleLink(props: { topic: string }): JSX.Element {
  const { fight, over } = useFight()
  return (
    <Button
      look="link"
      label={`Why? The rule for ${props.topic}`}
      onClick={() => over.show(() => <RuleDialog settings={fight().settings} topic={props.topic} />)}
    >
      why?
    </Button>
  )
}
