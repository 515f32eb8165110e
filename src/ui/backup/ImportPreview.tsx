// Imported for its effect, which is to load every game: a file's fights and sheets may be of any.
import '../../games/whole-games'
import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import { fightName } from '../../campaign/summary'
import { capitalised } from '../../fight/names'
import { titleOfFight } from '../../fight/title'
import { CAMPAIGN_LOG, keyOf } from '../../log/entry'
import { copyText } from '../../review/devices/copy-words'
import { campaignDisagreement, type Disagreement, monsterDisagreement } from '../../review/devices/disagreements'
import { bestiaryNews, type News } from '../../review/devices/news'
import type { Answers, CampaignOutcome, Outcome, Rivalry } from '../../storage/importing/outcome'
import { newsOf, otherNews } from '../../storage/importing/preview'
import { Check } from '../kit/controls'
import { Section } from '../kit/Screen'
import { Disagreements, Version } from './Disagreements'

interface Asking {
  onAnswer(answers: Answers): void
}

/** `isQuiet` says that something does arrive, although there is nothing to tell of it. */
function Told(props: { news: News; isNew?: boolean; isQuiet?: boolean }): JSX.Element {
  const headline = (): string => props.news.headline.join(', ')
  const nothing = (): string =>
    props.isQuiet ? 'Nothing new to see: only edits that were undone, or made here too.' : 'Already here, and skipped.'
  return (
    <div class="card stack tight">
      <p>
        <strong>
          {props.isNew ? `New here${headline() && `: ${headline()}`}` : capitalised(headline()) || nothing()}
        </strong>
      </p>
      <Show when={props.news.details.length > 0}>
        <ul class="news">
          <For each={props.news.details}>{(line) => <li>{line}</li>}</For>
        </ul>
      </Show>
    </div>
  )
}

const Clashes = (props: Asking & { all: Disagreement[] }): JSX.Element => (
  <Show when={props.all.length > 0}>
    <p>Both devices changed {props.all.length > 1 ? 'these' : 'this'}. Tap the other version to take it instead.</p>
    <Disagreements all={props.all} onTake={(key, side) => props.onAnswer({ sides: { [key]: side } })} />
  </Show>
)

function WhichCounts(props: Asking & { rivalry: Rivalry }): JSX.Element {
  const title = (): string => titleOfFight(props.rivalry.counted.state)
  function whose(isHere: boolean): string {
    if (props.rivalry.copies.every((copy) => copy.isHere === isHere)) return 'This way'
    return isHere ? 'This device’s' : 'The other’s'
  }
  const fights = (): Rivalry['counted'][] => props.rivalry.copies.map(({ fight }) => fight)
  return (
    <fieldset class="versions long stack tight" aria-label={`Which counts: ${title()}`}>
      <strong>
        {title()} went {fights().length > 2 ? 'several' : 'two'} ways. Which counts?
      </strong>
      <p class="muted">Each is kept. Only the one that counts touches the party, the XP and the figures.</p>
      <div class="row">
        <Index each={props.rivalry.copies}>
          {(copy) => (
            <Version
              whose={whose(copy().isHere)}
              text={copyText(copy().fight, fights())}
              mark={copy().fight === props.rivalry.counted ? 'counts' : undefined}
              onPick={() => props.onAnswer({ copies: { [props.rivalry.key]: copy().fight.address.log } })}
            />
          )}
        </Index>
      </div>
    </fieldset>
  )
}

function CampaignPreview(props: Asking & { outcome: CampaignOutcome; isQuiet: boolean }): JSX.Element {
  const { plan } = props.outcome
  const copies = plan.copies.filter(({ address }) => address.log === CAMPAIGN_LOG).length
  const news = createMemo(() => newsOf(props.outcome))
  const clashes = createMemo(() =>
    props.outcome.clashes.map((each) => campaignDisagreement(props.outcome.after.state, each)),
  )
  const keep = (key: string, isKept: boolean): void => props.onAnswer({ kept: { [key]: isKept } })
  return (
    <Section title={plan.before.state.name || plan.merged.state.name}>
      <Show when={plan.wasDeleted}>
        <Check checked={!props.outcome.isLeftOut} onChange={(isKept) => keep(keyOf(plan.merged.address), isKept)}>
          You deleted this campaign here. Bring it back
        </Check>
      </Show>
      <Show when={!props.outcome.isLeftOut}>
        <Told news={news()} isNew={plan.before.entries.length + copies === 0} isQuiet={props.isQuiet} />
      </Show>
      <Show when={copies > 0}>
        <p>
          An earlier import left {copies > 1 ? `${copies} copies` : 'a copy'} of this campaign here. All that is in{' '}
          {copies > 1 ? 'them' : 'it'} goes into the one campaign.
        </p>
      </Show>
      <Index each={props.outcome.rivalries}>
        {(rivalry) => <WhichCounts rivalry={rivalry()} onAnswer={props.onAnswer} />}
      </Index>
      <Clashes all={clashes()} onAnswer={props.onAnswer} />
      <Index each={props.outcome.deleted}>
        {(each) => (
          <Check checked={each().isKept} onChange={(isKept) => keep(keyOf(each().fight.address), isKept)}>
            <span>
              {each().isHere ? 'Keep' : 'Bring back'} {fightName(each().fight)}
            </span>
            <small>
              {each().isHere
                ? 'It was deleted on the other device, and goes from this one too unless you keep it.'
                : 'It was deleted, and stays so unless you bring it back.'}
            </small>
          </Check>
        )}
      </Index>
    </Section>
  )
}

/** What an import would do, with whatever there is to decide. */
export function ImportPreview(props: Asking & { outcome: Outcome }): JSX.Element {
  const adds = (campaign: string): boolean =>
    props.outcome.additions.some(({ address }) => address.campaign === campaign)
  const monsters = createMemo(() => {
    const { bestiary } = props.outcome
    if (!bestiary) return undefined
    const { before, after, clashes } = bestiary
    const news = bestiaryNews(before.state, after.state)
    return {
      news,
      isQuiet: after.entries.length > before.entries.length,
      clashes: clashes.map((each) => monsterDisagreement(after.state, each)),
    }
  })
  const others = createMemo(() => otherNews(props.outcome.others))
  return (
    <>
      <Index each={props.outcome.campaigns}>
        {(each) => (
          <CampaignPreview
            outcome={each()}
            isQuiet={adds(each().plan.merged.address.campaign)}
            onAnswer={props.onAnswer}
          />
        )}
      </Index>
      <Show when={monsters()}>
        {(known) => (
          <Section title="Your monsters">
            <Told news={known().news} isQuiet={known().isQuiet} />
            <Clashes all={known().clashes} onAnswer={props.onAnswer} />
          </Section>
        )}
      </Show>
      <Show when={props.outcome.others.some(({ arrival }) => arrival === 'blocked')}>
        <p class="warning">
          {props.outcome.bestiary
            ? 'Part of the file’s bestiary is damaged or comes from a newer Sunder, and is left out.'
            : 'The file’s monsters are left out, because yours can only be read. See the Bestiary, and import again.'}
        </p>
      </Show>
      <Show when={props.outcome.others.some(({ arrival }) => arrival !== 'blocked')}>
        <Section title={props.outcome.campaigns.length > 0 ? 'Besides' : 'In the file'}>
          <Told news={others()} />
        </Section>
      </Show>
      <Show when={props.outcome.campaigns.length + props.outcome.others.length === 0 && !props.outcome.bestiary}>
        <p>This backup has nothing in it.</p>
      </Show>
    </>
  )
}
