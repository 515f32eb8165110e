import { createSignal, type JSX, Show } from 'solid-js'
import { worthIn } from '../../campaign/key/treasure'
import type { Award } from '../../campaign/night'
import { livingIn } from '../../campaign/party'
import { presentFor } from '../../campaign/start-fight'
import { nameOf } from '../../fight/names'
import { LIMITS } from '../../rules/limits'
import { parseWhole } from '../../rules/typed-text'
import { WORLD } from '../../storage/world'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Choices, Select } from '../kit/choices'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { FieldKeys, TextField } from '../kit/fields'

const KINDS = [
  ['treasure', 'Treasure'],
  ['other', 'Another award'],
] as const

/** `award` is the one to change, or what a new one starts as. */
export default function AwardDialog(props: {
  stored: StoredCampaign
  session: string
  award?: Partial<Award>
}): JSX.Element {
  const { stored, session, award = {} } = props
  const close = useClose()
  const [kind, setKind] = createSignal(award.kind ?? 'treasure')
  const [words, setWords] = createSignal(award.words ?? '')
  const [typedXp, setXp] = createSignal(award.xp?.toString())
  const [to, setTo] = createSignal(award.to ?? '')
  const [error, setError] = createSignal<string>()
  /** It follows any coins in the words until it is typed in itself. */
  const xp = (): string => typedXp() ?? `${worthIn(words()) ?? ''}`
  function save(): void {
    const read = parseWhole(xp(), 1, LIMITS.xp)
    if (!read.ok) return void setError(read.error)
    const among = award.among ?? presentFor(session, stored.campaign(), stored.fights(), WORLD.now())
    const noted = { id: award.id, kind: kind(), words: words(), xp: read.value, to: to() || undefined }
    if (stored.send({ type: 'NoteAward', session, among, encounter: award.encounter, ...noted })) close()
  }
  return (
    <Dialog
      tall
      title="Treasure or award"
      subtitle="Treasure for everyone goes in the players’ recap, with your words for it."
      footer={
        <>
          <FieldKeys />
          <Row>
            <Show when={award.id}>
              {(id) => (
                <Button
                  look="danger"
                  onClick={() => stored.send({ type: 'StrikeAward', session, award: id() }) && close()}
                >
                  Remove
                </Button>
              )}
            </Show>
            <Button look="primary" onClick={save}>
              Save
            </Button>
          </Row>
        </>
      }
    >
      <Choices label="Kind" options={KINDS} value={kind()} onChange={setKind} />
      <TextField
        label="What it is"
        placeholder="the idol, and 300 gp"
        value={words()}
        onInput={setWords}
        onEnter={save}
      />
      <TextField autofocus label="XP" kind="number" value={xp()} error={error()} onInput={setXp} onEnter={save} />
      <Select
        label="For"
        options={[
          ['', 'Everyone, by shares'],
          ...livingIn(stored.campaign()).map((each) => [each.id, nameOf(each)] as const),
        ]}
        value={to()}
        onChange={setTo}
      />
    </Dialog>
  )
}
