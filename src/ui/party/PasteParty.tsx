import { createMemo, For, type JSX, Show } from 'solid-js'
import { count, nameOf } from '../../fight/names'
import { type Newcomer, readParty } from '../../forms/party/party'
import { dotted } from '../../games/kit/sheet'
import { wholeGameOf } from '../../games/whole-games'
import { inThousands } from '../../review/text'
import { sumOf } from '../../rules/dice'
import { LIMITS } from '../../rules/limits'
import type { Settings } from '../../rules/settings'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Button } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { draftOf } from '../kit/draft'
import { TextField } from '../kit/fields'
import { ChooseFile, useTextSorting } from '../kit/Inbox'
import { notify } from '../kit/Notice'
import { metaOf } from '../sheets/describe'
import { Facts } from '../sheets/Facts'

function Preview(props: { newcomer: Newcomer; settings: Settings }): JSX.Element {
  const { recruits, serves, remarks } = props.newcomer
  const { sheet, count: many = 1, plural, hp } = recruits
  const someone = { id: '', damage: 0, status: 'up' as const, injuries: [], conditions: [], ...sheet }
  const [most] = Array.isArray(hp) ? hp : []
  const withoutNumber = hp && sheet.hd ? 'hp rolled' : 'no hp given'
  return (
    <li class="card stack tight">
      <p>
        <strong>{many > 1 ? `${many} ${plural}` : nameOf(someone)}</strong>{' '}
        <span class="muted">
          {dotted([
            metaOf(someone, props.settings),
            most === undefined ? withoutNumber : `${most - someone.damage} of ${most} hp`,
            sheet.shield && 'shield',
            sheet.experience !== undefined && `${inThousands(sheet.experience)} XP`,
            !!sheet.xpBonus && `${sheet.xpBonus}% XP bonus`,
            sheet.role !== 'character' && (serves ? `${sheet.role} of ${serves}` : sheet.role),
          ])}
        </span>
      </p>
      <Facts block={someone} monster={false} settings={props.settings} brief />
      <For each={remarks}>{(remark) => <p class="warning">{remark}</p>}</For>
    </li>
  )
}

/** A file is put into the same box as typed lines, so that a bad row can be mended there. */
export default function PasteParty(props: { stored: StoredCampaign }): JSX.Element {
  const { campaign, send } = props.stored
  const close = useClose()
  const [text, setText] = draftOf(`party ${props.stored.id}`)
  const type = useTextSorting(setText)
  const read = createMemo(() => readParty(text(), campaign().settings, campaign().party))
  const joining = (): number => sumOf(read().newcomers.map(({ recruits }) => recruits.count ?? 1))
  async function open([file]: File[]): Promise<void> {
    if (file && file.size > LIMITS.pastedText) notify('A party’s file is at most 1 MB.')
    else if (file) setText(await file.text())
  }
  function add(): void {
    const { newcomers, leftOut, problems } = read()
    if (!send({ type: 'EnrolAll', members: newcomers })) return
    setText(leftOut)
    if (!leftOut) return close()
    notify(`The rest have joined. ${count(problems.length, 'line')} left to mend.`)
  }
  return (
    <Dialog
      tall
      filled={text() !== ''}
      title="Paste the party"
      subtitle="One line each, the name first. Or a spreadsheet, with a Name column."
      footer={
        <Button look="primary" disabled={joining() === 0} onClick={add}>
          Add {joining() || ''} to the party
        </Button>
      }
    >
      <TextField
        label="The party"
        kind="lines"
        placeholder={wholeGameOf(campaign()).form.exampleLines}
        value={text()}
        onInput={type}
      />
      <Show when={text() === ''}>
        <ChooseFile onFiles={(files) => void open(files)} />
      </Show>
      <div class="stack tight" role="status">
        <For each={read().problems}>{(problem) => <p class="error">{problem}</p>}</For>
        <For each={read().remarks}>{(remark) => <p class="warning">{remark}</p>}</For>
      </div>
      <ul class="stack tight newcomers" aria-label="Who will join">
        <For each={read().newcomers}>
          {(newcomer) => <Preview newcomer={newcomer} settings={campaign().settings} />}
        </For>
      </ul>
    </Dialog>
  )
}
