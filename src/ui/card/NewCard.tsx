import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { wholeGameOf } from '../../games/whole-games'
import { PRESET_NAMES, PRESETS, type PresetName, type Settings } from '../../rules/settings'
import { codeIn, routeOf } from '../../storage/card-link'
import { WORLD } from '../../storage/world'
import { characterFrom } from '../../table/card/character'
import { InstallFirst } from '../home/InstallFirst'
import { Choices } from '../kit/choices'
import { Button } from '../kit/controls'
import { TextField } from '../kit/fields'
import { go } from '../kit/router'
import { Screen } from '../kit/Screen'
import { CardPreview, makeCard } from './CardPreview'

const GAMES = PRESET_NAMES.map((name) => [name, name] as const)

export function NewCard(): JSX.Element {
  const [text, setText] = createSignal('')
  const [preset, setPreset] = createSignal<PresetName>('Lethal Fighters')
  const settings = (): Settings => PRESETS[preset()]
  const read = createMemo(() => (text().trim() ? characterFrom(text(), settings(), WORLD) : undefined))
  const made = createMemo(() => {
    const result = read()
    return result?.ok ? result.value : undefined
  })
  const error = (): string | undefined => {
    const result = read()
    return result?.ok === false ? result.error : undefined
  }
  function type(typed: string): void {
    const code = codeIn(typed)
    if (code === undefined) setText(typed)
    else go(routeOf(code), { replace: true })
  }
  function make(): void {
    const character = made()?.character
    if (character) makeCard({ character, settings: settings() })
  }
  return (
    <Screen
      title="A player’s card"
      subtitle="Your hit points, your odds and your price."
      back=""
      footer={
        <Button look="primary" disabled={!made()} onClick={make}>
          Make the card
        </Button>
      }
    >
      <InstallFirst />
      <Choices label="The rules" options={GAMES} value={preset()} onChange={setPreset} />
      <TextField
        label="Your character in one line, or the referee’s link"
        kind="long"
        placeholder={wholeGameOf({ settings: settings() }).form.exampleLines?.split('\n')[0]}
        value={text()}
        error={error()}
        onInput={type}
      />
      <Show when={made()}>
        {(known) => (
          <>
            <CardPreview character={known().character} settings={settings()} />
            <For each={known().remarks}>{(remark) => <p class="warning">{remark}</p>}</For>
          </>
        )}
      </Show>
    </Screen>
  )
}
