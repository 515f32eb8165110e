import { batch, createMemo, createSignal, type JSX, Show } from 'solid-js'
import { CARDS, isFightLog, keyOf } from '../../log/entry'
import { type Progress, readBackup } from '../../storage/backup'
import { tooLarge } from '../../storage/envelope'
import { type Answers, type Outcome, outcomeOf } from '../../storage/importing/outcome'
import { type Plan, planImport } from '../../storage/importing/plan'
import { restore } from '../../storage/importing/restore'
import { WORLD } from '../../storage/world'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { Inbox } from '../kit/Inbox'
import { notify } from '../kit/Notice'
import { go, route } from '../kit/router'
import { logStore } from '../shell/library'
import { ImportPreview } from './ImportPreview'
import { noteBackup } from './last-backup'

/** Where there is something better to see than the screen that the file was opened on. */
function routeAfter({ campaigns, bestiary, others, removals }: Outcome): string | undefined {
  const [only, more] = [...campaigns.flatMap(({ fights }) => fights), ...others]
  const isLoneFight = only && !more && !bestiary && !campaigns.some(({ plan }) => plan.isInFile)
  if (isLoneFight && only.address.campaign === CARDS) return `card/${only.address.log}`
  if (isLoneFight && isFightLog(only.address)) return `review/${keyOf(only.address)}`
  const [screen, campaign, log = 'campaign'] = route()
  const isGone = removals.some(
    ({ address }) => address.campaign === campaign && [log, 'campaign'].includes(address.log),
  )
  return screen === 'settings' || isGone ? '' : undefined
}

/** With a `file`, it goes straight to the preview. */
export default function ImportDialog(props: { file?: File }): JSX.Element {
  const close = useClose()
  const [error, setError] = createSignal<string>()
  const [work, setWork] = createSignal<{ doing: string; share: number }>()
  const [plan, setPlan] = createSignal<Plan>()
  const [answers, setAnswers] = createSignal<Answers>({})
  const outcome = createMemo(() => {
    const planned = plan()
    return planned && outcomeOf(planned, answers(), WORLD)
  })
  const answer = ({ sides, copies, kept }: Answers): void =>
    void setAnswers((said) => ({
      sides: { ...said.sides, ...sides },
      copies: { ...said.copies, ...copies },
      kept: { ...said.kept, ...kept },
    }))
  const working =
    (doing: string): Progress =>
    (done, of) =>
      setWork({ doing, share: done / of })

  async function check(file: Blob): Promise<void> {
    batch(() => {
      // The last import's “Imported.” must not stand above this one's preview.
      notify('')
      setPlan(undefined)
      setAnswers({})
    })
    if (setError(tooLarge(file.size))) return
    working('Checking')(0, 1)
    try {
      const backup = readBackup(await file.text())
      if (backup.ok) setPlan(await planImport(logStore, backup.value.logs, working('Checking')))
      else setError(backup.error)
    } catch {
      setError('The file, or this browser’s storage, could not be read. Nothing was imported.')
    }
    setWork(undefined)
  }

  async function bringIn(decided: Outcome): Promise<void> {
    working('Importing')(0, 1)
    const done = await restore(logStore, decided, working('Importing'))
    setWork(undefined)
    setPlan(undefined)
    if (!done.ok) return void setError(done.error)
    void navigator.storage?.persist?.()
    for (const { address, entries } of decided.additions) noteBackup(address, entries.at(-1)?.time ?? 0)
    const next = routeAfter(decided)
    if (next !== undefined) go(next)
    close()
    notify('Imported.')
  }

  if (props.file) void check(props.file)
  return (
    <Dialog
      title={props.file ? 'Import this file' : 'Import a backup'}
      subtitle="It is merged with what is here. Nothing changes until you tap Import."
      filled={!!plan()}
      footer={
        <Show when={!work() && outcome()}>
          {(decided) => (
            <Row>
              <Button onClick={() => (props.file ? close() : setPlan(undefined))}>
                {props.file ? 'Cancel' : 'Back'}
              </Button>
              <Button
                look="primary"
                disabled={decided().additions.length + decided().removals.length === 0}
                onClick={() => void bringIn(decided())}
              >
                Import
              </Button>
            </Row>
          )}
        </Show>
      }
    >
      <Show when={error()}>
        <p class="error" role="alert">
          {error()}
        </p>
      </Show>
      <Show when={work()}>
        {(now) => (
          <label>
            {now().doing}… <progress value={now().share} />
          </label>
        )}
      </Show>
      <Show when={outcome()}>
        {(decided) => (
          <div class="stack" inert={!!work()}>
            <ImportPreview outcome={decided()} onAnswer={answer} />
          </div>
        )}
      </Show>
      <div class="stack" hidden={!!work() || !!plan()}>
        <Inbox
          label="Or paste one"
          takes="backup"
          onFiles={([file]) => file && void check(file)}
          onText={(text) => void check(new Blob([text]))}
        />
      </div>
    </Dialog>
  )
}
