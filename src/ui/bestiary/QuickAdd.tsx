import {
  type Accessor,
  createEffect,
  createMemo,
  createResource,
  createSignal,
  For,
  type JSX,
  Show,
  untrack,
} from 'solid-js'
import { lookUpMonsters, readQuery } from '../../bestiary/lookup'
import { fullName, type Monster, withHd } from '../../bestiary/monster'
import { type Direction, settled } from '../../bestiary/read/batch'
import type { Candidate } from '../../bestiary/read/entry'
import { lotOf, recruitsOf, usualNumber } from '../../campaign/monster-recruits'
import type { GroupDice } from '../../campaign/prepared/encounter'
import type { Lot } from '../../campaign/prepared/foes'
import type { Recruits } from '../../fight/muster'
import { Refusal } from '../../log/refusal'
import { abilitySentence } from '../../rules/abilities/action-words'
import { LIMITS } from '../../rules/limits'
import type { Settings } from '../../rules/settings'
import { folded } from '../../rules/spelling'
import { WORLD } from '../../storage/world'
import { Check } from '../kit/controls'
import { useClose } from '../kit/Dialog'
import { TextField } from '../kit/fields'
import { MonsterCard, summaryOf } from './MonsterCard'
import { originAmong } from './origin'
import { useMonsters } from './own-monsters'
import { AcQuestion, HdQuestion } from './questions'

const RECENT = 'sunder.recent'
const MOST_RECENT = 12
const MOST_SHOWN = 20

const recent = (): string[] => localStorage.getItem(RECENT)?.split('\n') ?? []
const remember = (name: string): void =>
  localStorage.setItem(RECENT, [...new Set([name, ...recent()])].slice(0, MOST_RECENT).join('\n'))

interface Props {
  settings: Settings
  /** It may throw a `Refusal`. */
  onAdd(recruits: Recruits, dice?: GroupDice): void
  /** A number that is dice is handed on as dice, and not rolled. */
  keepsDice?: boolean
  /** Other ways to add, given what has been typed. */
  children(typed: Accessor<string>): JSX.Element
}

/** One box: a count and a few letters, or a stat line. */
export function QuickAdd(props: Props): JSX.Element {
  const close = useClose()
  const monsters = useMonsters(props.settings)
  const [query, setQuery] = createSignal('')
  const [error, setError] = createSignal<string>()
  const [direction, setDirection] = createSignal<Direction>()
  const [rollHp, setRollHp] = createSignal(false)
  const [undecided, setUndecided] = createSignal<Monster>()
  const [entered, setEntered] = createSignal(false)
  const isStatLine = (): boolean =>
    /\b(?:hd|ac|hp|hit dice|armou?r class)\W{0,3}\d/i.test(query()) && query().length <= LIMITS.note
  const [reader] = createResource(isStatLine, () => import('../../bestiary/read/entry'))
  const awaitsReader = (): boolean => isStatLine() && !reader()
  const pasted = createMemo((): Candidate[] => (isStatLine() && reader()?.candidatesIn(query())) || [])
  const asked = createMemo(() => readQuery(query().slice(0, LIMITS.name)))
  const found = createMemo((): Monster[] => {
    if (awaitsReader()) return []
    if (pasted().length > 0) return settled(pasted(), { direction: direction() }).slice(0, MOST_SHOWN)
    if (asked().error) return []
    return lookUpMonsters(monsters.all(), asked().words, recent()).slice(0, MOST_SHOWN)
  })
  const manyOf = (monster: Monster): string =>
    pasted().length > 0
      ? monster.appearing && query().trim().startsWith(monster.appearing)
        ? monster.appearing
        : usualNumber(monster)
      : (asked().many ?? usualNumber(monster))

  function add(monster: Monster): void {
    if (monster.hdChoices) return void setUndecided(monster)
    const isPasted = pasted().length > 0
    try {
      const howMany = { many: manyOf(monster), rollHp: rollHp(), unique: isPasted }
      const { recruits, dice }: Lot = props.keepsDice
        ? lotOf(monster, howMany, WORLD.roll)
        : { recruits: recruitsOf(monster, howMany, WORLD.roll) }
      props.onAdd(recruits, dice)
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal
      return void setError(refusal.message)
    }
    const more = isPasted ? undefined : asked().more
    if (more) type(more)
    else close()
    if (!isPasted) remember(fullName(monster))
  }
  function type(text: string): void {
    setQuery(text)
    setError(text.length > LIMITS.note ? 'That is too long for this box. Import it in the Bestiary.' : undefined)
    setUndecided(undefined)
    setEntered(false)
  }
  // Enter takes the first on the list. Pressed before the reader has loaded, it waits for it.
  createEffect(() => {
    if (!entered() || awaitsReader()) return
    setEntered(false)
    untrack(() => found().slice(0, 1).forEach(add))
  })
  const abilitiesRead = ({ abilities = [] }: Monster): string[] =>
    pasted().length > 0 ? abilities.map((ability) => abilitySentence(ability)) : []
  function titleOf(monster: Monster): string {
    const many = manyOf(monster)
    return many === '1' ? fullName(monster) : `${many} × ${fullName(monster)}`
  }
  return (
    <>
      <TextField
        autofocus
        label="Monster"
        placeholder="6 gob, 2d4 wolves, or paste a stat line"
        value={query()}
        error={error() ?? (isStatLine() ? undefined : asked().error)}
        onInput={type}
        onEnter={() => setEntered(folded(asked().words) !== '')}
      />
      <AcQuestion candidates={pasted()} value={direction()} onChange={setDirection} />
      <For
        each={pasted()
          .slice(0, MOST_SHOWN)
          .flatMap(({ remarks }) => remarks)}
      >
        {(remark) => <p class="warning">{remark}</p>}
      </For>
      <Show when={undecided()}>
        {(monster) => <HdQuestion monster={monster()} onPick={(hd) => add(withHd(monster(), hd))} />}
      </Show>
      <Show when={query() === ''}>{props.children(query)}</Show>
      <fieldset class="stack tight" aria-label="Monsters">
        <For
          each={found()}
          fallback={
            <p class="muted">
              {awaitsReader() ? 'Reading…' : asked().error ? '' : 'Nothing in the bestiary is called that.'}
            </p>
          }
        >
          {(monster) => (
            <MonsterCard
              title={titleOf(monster)}
              note={[summaryOf(monster, props.settings), ...abilitiesRead(monster)].join(' · ')}
              origin={pasted().length > 0 ? undefined : originAmong(monster, found())}
              onClick={() => add(monster)}
            />
          )}
        </For>
      </fieldset>
      <Show when={found().some(({ hp, hd }) => hp && hd)}>
        <Check checked={rollHp()} onChange={setRollHp}>
          Roll hp, even where they are listed
        </Check>
      </Show>
      <Show when={query() !== ''}>{props.children(() => (pasted().length > 0 ? '' : query()))}</Show>
    </>
  )
}
