// A page that only loads Sunder's dependencies, opens a database and shows a button.
import { openDB } from 'idb'
import { produce } from 'immer'
import { createSignal } from 'solid-js'
import { render } from 'solid-js/web'
import * as v from 'valibot'
import { createMachine, initialTransition, transition } from 'xstate'

const machine = createMachine({ initial: 'a', states: { a: { on: { go: 'b' } }, b: {} } })
const [state] = transition(machine, initialTransition(machine)[0], { type: 'go' })
const db = await openDB('baseline', 1, { upgrade: (fresh) => fresh.createObjectStore('entries') })
const stored = v.parse(v.array(v.unknown()), await db.getAll('entries'))
const [label] = createSignal(produce(stored, (draft) => void draft.push(state.value)).join())
render(
  () => Object.assign(document.createElement('button'), { className: 'face', textContent: label() }),
  document.body,
)
