import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, Show } from 'solid-js'
import { type Choices as Chosen, isSaved, type Planned, planMonsterImport, saveImport } from '../../bestiary/importing'
import { count } from '../../fight/names'
import { WORLD } from '../../storage/world'
import { Choices } from '../kit/choices'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { Inbox } from '../kit/Inbox'
import { inSlices } from '../kit/in-slices'
import { notify } from '../kit/Notice'
import { Columns } from './Columns'
import type { OwnMonsters } from './own-monsters'
import { PreviewList } from './PreviewList'
import { AcQuestion } from './questions'
import type { Order } from './read.worker'
import { createReader } from './reader'

const MOST_PROBLEMS = 2000

export default function ImportMonsters(props: { own: OwnMonsters; files?: File[] }): JSX.Element {
  const close = useClose()
  const [order, setOrder] = createSignal<Order | undefined>(props.files && { sources: props.files, mapping: {} })
  const [choices, setChoices] = createSignal<Chosen>({})
  const [plan, setPlan] = createSignal<Planned[]>()
  const [isSaving, setSaving] = createSignal(false)
  const { read, sourcesDone } = createReader(order)
  const choose = (change: Chosen): void => void setChoices({ ...choices(), ...change })
  const isReading = (): boolean => !!order() && sourcesDone() < (order()?.sources.length ?? 0)

  // Choices go by place. They outlast Back, or a new mapping, if the same sources give as many monsters again.
  const subject = createMemo((last?: string) => {
    const sources = order()?.sources.map((each) => (each instanceof File ? `${each.name} ${each.lastModified}` : each))
    return sources && read() && !isReading() ? `${read()?.candidates.length} ${sources}` : last
  })
  createEffect(on(subject, () => setChoices({})))
  let planning: Promise<Planned[] | undefined> | undefined
  createEffect(() => {
    const candidates = read()?.candidates
    const stop = new AbortController()
    onCleanup(() => stop.abort())
    if (!candidates) return void setPlan(undefined)
    planning = inSlices(planMonsterImport(props.own.bestiary(), candidates, choices()), stop.signal)
    void planning.then((planned) => planned && !stop.signal.aborted && setPlan(planned))
  })
  const many = (test: (planned: Planned) => unknown): (() => number) =>
    createMemo(() => plan()?.filter(test).length ?? 0)
  const [saved, namesakes] = [many(isSaved), many(({ namesake }) => namesake)]
  const [fresh, doubtful] = [many(({ fate }) => fate !== 'already here'), many(({ remarks }) => remarks.length > 0)]

  const closing = new AbortController()
  onCleanup(() => closing.abort())
  async function save(): Promise<void> {
    setSaving(true)
    const latest = await planning
    const through =
      latest && (await props.own.sendSlowly((journal) => saveImport(journal, latest, WORLD), closing.signal))
    setSaving(false)
    if (!through) return
    notify(`${count(latest.filter(isSaved).length, 'monster')} saved.`)
    close()
  }
  return (
    <Dialog
      tall
      filled={!!order()}
      title="Import monsters"
      footer={
        <Show when={order()}>
          <Row>
            <Button disabled={isSaving()} onClick={() => setOrder(undefined)}>
              {plan() ? 'Back' : 'Cancel'}
            </Button>
            <Button look="primary" disabled={saved() === 0 || isReading() || isSaving()} onClick={() => void save()}>
              {isSaving() ? 'Saving…' : `Save ${count(saved(), 'monster')}`}
            </Button>
          </Row>
        </Show>
      }
    >
      <div class="stack" hidden={!!order()}>
        <p class="muted">
          Stat blocks from any old-school book, prose and all. Or files: text, Markdown, CSV, JSON or YAML.
        </p>
        <Inbox
          multiple
          takes="monsters"
          label="Or paste stat blocks"
          placeholder="Ogre: HD 4+1; AC 5 [14]; Atk club (1d10+1)"
          onFiles={(sources) => setOrder({ sources, mapping: {} })}
          onText={(text) => setOrder({ sources: [text], mapping: {} })}
        />
      </div>
      <Show when={order() && (isReading() || !plan())}>
        <label>
          Reading… <progress value={sourcesDone()} max={order()?.sources.length} />
        </label>
      </Show>
      <Show when={plan() && read()}>
        {(all) => (
          <div class="stack" inert={isSaving()}>
            <p role="status">
              <strong>{count(all().candidates.length, 'monster')} read</strong>, {fresh()} new
              {doubtful() > 0 && `, ${doubtful()} with a remark`}. Descriptions are left out. Any with a question or a
              remark come first.
            </p>
            <Show when={all().problems.length > 0}>
              <div class="card problems" role="alert" tabindex="0">
                <p class="error notes">{all().problems.slice(0, MOST_PROBLEMS).join('\n')}</p>
              </div>
            </Show>
            <Show when={all().columns.length > 0}>
              <Columns
                columns={all().columns}
                open={all().candidates.length === 0}
                onMap={(column, label) =>
                  setOrder((was) => was && { ...was, mapping: { ...was.mapping, [column]: label } })
                }
              />
            </Show>
            <AcQuestion
              candidates={all().candidates}
              value={choices().direction}
              onChange={(direction) => choose({ direction })}
            />
            <Show when={namesakes() > 1}>
              <div class="card lit stack tight">
                <p>{namesakes()} have the names of monsters of yours, and differ from them.</p>
                <Choices
                  label="All the namesakes"
                  options={[
                    ['replace', 'Replace all'],
                    ['both', 'Keep all'],
                    ['mine', 'Only mine'],
                  ]}
                  value={choices().namesake ? undefined : (choices().namesakes ?? 'both')}
                  onChange={(choice) => choose({ namesakes: choice, namesake: undefined })}
                />
              </div>
            </Show>
            <PreviewList plan={plan() ?? []} choices={choices()} onChoose={choose} />
          </div>
        )}
      </Show>
    </Dialog>
  )
}
