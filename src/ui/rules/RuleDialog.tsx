import './rules.css'
import { For, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { AUTHORS } from '../../rules/house-rules'
import type { Settings } from '../../rules/settings'
import { Dialog } from '../kit/Dialog'
import { TABLES } from './tables'
import { ARTICLES, type Topic } from './topics'

const TOPICS = Object.keys(ARTICLES).filter((key): key is Topic => key in ARTICLES)

const Article = (props: { topic: Topic }): JSX.Element => (
  <div class="stack article">
    <For each={ARTICLES[props.topic].text}>
      {([whose, text]) => (
        <p classList={{ ruling: whose === 'sunder' }}>
          <small>{whose === 'sunder' ? 'Sunder’s ruling' : AUTHORS[whose]}</small> {text}
        </p>
      )}
    </For>
    <Dynamic component={TABLES[props.topic]} />
  </div>
)

/** One topic, or all of one game's, or everything. */
export default function RuleDialog(props: { topic?: Topic; game?: Settings['game'] }): JSX.Element {
  const gameOf = (topic: Topic): Settings['game'] | undefined => ARTICLES[topic].game ?? props.game
  return (
    <Dialog
      tall
      title={props.topic ? ARTICLES[props.topic].title : 'Rules reference'}
      subtitle="In our words. Where an author is silent, our ruling is marked."
    >
      <Show
        when={props.topic}
        fallback={
          <For each={TOPICS.filter((topic) => !props.game || gameOf(topic) === props.game)}>
            {(topic) => (
              <details>
                <summary>
                  <strong>{ARTICLES[topic].title}</strong> <span class="muted">{!props.game && gameOf(topic)}</span>
                </summary>
                <Article topic={topic} />
              </details>
            )}
          </For>
        }
      >
        {(topic) => <Article topic={topic()} />}
      </Show>
    </Dialog>
  )
}
