import type { JSX } from 'solid-js'
import { createResource, For, Show } from 'solid-js'
import { allGameLogs } from '../../games/registry'
import { AUTHORS } from '../../rules/house-rules'
import type { Settings } from '../../rules/settings'
import { screensOf } from '../games/registry'
import { Dialog } from '../kit/Dialog'
import { ABILITY_ARTICLES } from './ability-articles'
import type { Article } from './article'
import { COMMON_ARTICLES } from './article'
import './rules.css'

const Paragraphs = (props: { article: Article }): JSX.Element => (
  <div class="stack article">
    <For each={props.article.text}>
      {([whose, text]) => (
        <p classList={{ ruling: whose === 'sunder' }}>
          <small>{whose === 'sunder' ? 'Sunder’s ruling' : AUTHORS[whose]}</small> {text}
        </p>
      )}
    </For>
    <Show when={props.article.Tables} keyed>
      {(Tables) => <Tables />}
    </Show>
  </div>
)

interface Listed {
  topic: string
  article: Article
  game?: string
  /** It is of the game beneath the three authors' rules. */
  beneath?: boolean
}

const listed = (articles: Record<string, Article>, game?: string): Listed[] =>
  Object.entries(articles).map(([topic, article]) => ({
    topic,
    article,
    game,
    beneath: article.text.some(([whose]) => whose === 'bx'),
  }))

async function articlesOf(games: readonly string[]): Promise<Listed[]> {
  const own = await Promise.all(games.map(async (game) => listed(await screensOf(game).loadReference(), game)))
  return [...listed(COMMON_ARTICLES), ...own.flat(), ...listed(ABILITY_ARTICLES)]
}

/** One topic, or all that are in play under these settings, or everything. */
export default function RuleDialog(props: { topic?: string; settings?: Settings }): JSX.Element {
  const { settings } = props
  const isInPlay = ({ isInPlay }: Article): boolean => !settings || !isInPlay || isInPlay(settings)
  const [all] = createResource(() => articlesOf(settings ? [settings.game] : allGameLogs().map(({ name }) => name)))
  const one = (): Article | undefined => all()?.find(({ topic }) => topic === props.topic)?.article
  const list = (beneath: boolean): JSX.Element => (
    <For each={all()?.filter((each) => each.beneath === beneath && isInPlay(each.article))}>
      {({ article, game }) => (
        <details>
          <summary>
            <strong>{article.title}</strong> <span class="muted">{!settings && game}</span>
          </summary>
          <Paragraphs article={article} />
        </details>
      )}
    </For>
  )
  return (
    <Show when={all()}>
      <Dialog
        tall
        title={one()?.title ?? 'Rules reference'}
        subtitle="In our words. Where an author is silent, our ruling is marked."
      >
        <Show
          when={one()}
          fallback={
            <>
              {list(false)}
              <h3 class="heading">The game beneath</h3>
              <p class="muted">
                None of this is the three authors’. Its numbers are B/X’s, from the Old-School Essentials SRD (Necrotic
                Gnome, OGL 1.0a).
              </p>
              {list(true)}
            </>
          }
        >
          {(article) => <Paragraphs article={article()} />}
        </Show>
      </Dialog>
    </Show>
  )
}
