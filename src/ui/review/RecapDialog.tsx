import './recap-preview.css'
import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import type { FightJournal } from '../../engine/fight-log'
import { messageOf } from '../../review/night/short-recap'
import { linesFor, recapOf, type Subject } from '../../review/recap'
import { csvOf } from '../../review/recap-csv'
import { htmlOf } from '../../review/recap-html'
import { markdownOf } from '../../review/recap-markdown'
import { Choices } from '../kit/choices'
import { Check } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { Outbox, type Outgoing } from '../kit/Outbox'
import { LongPreview, ShortPreview } from './RecapPreview'

const FORMS = [
  ['short', 'Short'],
  ['md', 'Markdown'],
  ['html', 'Web page'],
  ['csv', 'CSV'],
] as const
const WRITERS = { md: markdownOf, html: htmlOf, csv: csvOf }
const USES = {
  short: 'One chat message for the players, with only what they saw.',
  md: 'Blow by blow, with the stats, for a blog.',
  html: 'Blow by blow, on one page with the chart, which opens anywhere without a connection.',
  csv: 'One row for each action, for a spreadsheet.',
}

export default function RecapDialog(props: Subject & { journals: readonly FightJournal[] }): JSX.Element {
  const [form, setForm] = createSignal<(typeof FORMS)[number][0]>('short')
  const [players, setPlayers] = createSignal(false)
  const lines = props.lines ?? linesFor(props.journals)
  const { playersTitle = props.title } = props
  const long = createMemo(() => {
    const chosen = form()
    return chosen === 'short'
      ? undefined
      : { form: chosen, recap: recapOf({ ...props, lines }, props.journals, { players: players() }) }
  })
  const file = createMemo((): Outgoing => {
    const { form: ending, recap } = long() ?? {}
    if (!ending || !recap)
      return { name: playersTitle, ending: 'md', parts: [messageOf(playersTitle, lines)], isMessage: true }
    return { name: `${recap.title}${players() ? ' for players' : ''}`, ending, parts: [WRITERS[ending](recap)] }
  })
  return (
    <Dialog tall title="Recap" subtitle={USES[form()]} footer={<Outbox file={file()} />}>
      <Choices label="Form" options={FORMS} value={form()} onChange={setForm} />
      <Show when={long()}>
        <Check checked={players()} onChange={setPlayers}>
          For the players <small>Only what they saw: no foe’s numbers, and none of your notes.</small>
        </Check>
      </Show>
      <article class="card preview stack tight" classList={{ csv: form() === 'csv' }} aria-label="Preview">
        <Show when={long()} fallback={<ShortPreview title={playersTitle} lines={lines} />}>
          {(known) => <LongPreview {...known()} />}
        </Show>
      </article>
    </Dialog>
  )
}
