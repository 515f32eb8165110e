import { createContext } from 'solid-js'
import type { Effect } from '../../rules/abilities/effect'

/** The effects that the referee has built, which their campaign keeps. */
interface OwnEffects {
  all(): readonly Effect[]
  send(command: { type: 'KeepEffect'; effect: Effect } | { type: 'ForgetEffect'; name: string }): void
}

/** Outside a campaign there is nowhere to keep one. */
export const OwnEffectsContext = createContext<OwnEffects>({ all: () => [], send() {} })
