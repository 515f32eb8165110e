import { lazy } from 'solid-js'

// Sheets that a plain attack does not need are loaded when first opened.

export const CombatantSheet = lazy(() => import('./CombatantSheet'))
export const AffectSheet = lazy(() => import('./AffectSheet'))

export const SurvivorsSheet = lazy(() => import('./SurvivorsSheet'))
export const HelpSheet = lazy(() => import('./HelpSheet'))
export const OrderSheet = lazy(() => import('./OrderSheet'))
export const AskSheet = lazy(() => import('./AskSheet'))

export const AFFECTS = ['Damage', 'Heal', 'Status', 'Condition'] as const
export type AffectKind = (typeof AFFECTS)[number]
