import { lazy } from 'solid-js'
import { onIos } from '../kit/device'

// Sheets that a plain attack does not need are loaded when first opened.

export const CombatantSheet = lazy(() => import('./CombatantSheet'))
export const AffectSheet = lazy(() => import('./AffectSheet'))

export const AddSheet = lazy(() => import('./AddSheet'))
export const SurvivorsSheet = lazy(() => import('./SurvivorsSheet'))
export const HelpSheet = lazy(() => import('./HelpSheet'))
export const OrderSheet = lazy(() => import('./OrderSheet'))
export const AskSheet = lazy(() => import('./AskSheet'))

/** iOS raises its keyboard only inside a tap, so there a sheet that opens on a text field is loaded beforehand. */
export function readySheetsForTyping(): void {
  if (onIos) for (const sheet of [AddSheet, SurvivorsSheet]) sheet.preload().catch(() => {})
}

export const AFFECTS = ['Damage', 'Heal', 'Status', 'Condition'] as const
export type AffectKind = (typeof AFFECTS)[number]
