import { lazy } from 'solid-js'
import { onIos } from '../kit/device'

// Dialogs that a plain attack does not need are loaded when first opened.

export const CombatantDialog = lazy(() => import('./roster/CombatantDialog'))
export const AffectDialog = lazy(() => import('./actions/AffectDialog'))
export const ActionsDialog = lazy(() => import('./abilities/ActionsDialog'))

export const AddDialog = lazy(() => import('./roster/AddDialog'))
export const SurvivorsDialog = lazy(() => import('./party/SurvivorsDialog'))
export const HelpDialog = lazy(() => import('./screen/HelpDialog'))
export const OrderDialog = lazy(() => import('./order/OrderDialog'))

/** iOS raises its keyboard only inside a tap, so there a dialog that opens on a text field is loaded beforehand. */
export function readyDialogsForTyping(): void {
  if (onIos) for (const dialog of [AddDialog, SurvivorsDialog]) dialog.preload().catch(() => {})
}
