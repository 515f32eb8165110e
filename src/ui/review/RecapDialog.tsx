import { createMemo, createSignal, type JSX } from 'solid-js'
import type { FightJournal } from '../../engine/fight-log'
import { recapOf } from '../../review/recap'
import { csvOf } from '../../review/recap-csv'
import { htmlOf } from '../../review/recap-html'
import { markdownOf } from '../../review/recap-markdown'
import { Choices } from '../kit/choices'
import { Check } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { Outbox } from '../kit/Outbox'

const FORMS = [
  ['md', 'Markdown'],
  ['html', 'Web page'],
  ['csv', 'CSV'],
] as const
const WRITERS = { md: markdownOf, html: htmlOf, csv: csvOf }
const USES = {
  md: 'The story and the stats, for a blog or a chat.',
  html: 'One page with the chart, which opens anywhere without a connection.',
  csv: 'One row for each action, for a spreadsheet.',
}
const PREVIEWED = 1500

export default function RecapDialog(props: {
  title: string
  notes?: string
  journals: readonly FightJournal[]
}): JSX.Element {
  const [form, setForm] = createSignal<keyof typeof WRITERS>('md')
  const [players, setPlayers] = createSignal(false)
  const recap = createMemo(() => recapOf(props, props.journals, { players: players() }))
  const file = createMemo(() => ({
    name: `${props.title}${players() ? ' for players' : ''}`,
    ending: form(),
    parts: [WRITERS[form()](recap())],
  }))
  return (
    <Dialog tall title="Recap" subtitle={USES[form()]} footer={<Outbox file={file()} />}>
      <Choices label="Form" options={FORMS} value={form()} onChange={setForm} />
      <Check checked={players()} onChange={setPlayers}>
        For the players <small>Only what they saw: no foe’s numbers, and none of your notes.</small>
      </Check>
      <pre class="card preview">{(form() === 'html' ? markdownOf(recap()) : file().parts[0])?.slice(0, PREVIEWED)}</pre>
    </Dialog>
  )
}
