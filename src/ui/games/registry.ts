import type { Component } from 'solid-js'
import type { Patch } from '../../fight/patch'
import type { Subjects } from '../../games/kit/questions'
import type { Sample } from '../../games/kit/sample'
import type { FormContext } from '../../games/kit/sheet-fields'
import { type Command, type FightEvent, loadGame } from '../../games/registry'
import type { Typed } from '../../log/by-type'
import type { GameView } from '../fight/context/game-view'
import type { Article } from '../rules/article'

/** What a form hands to a game for the part of a sheet that is set by taps. */
export interface SheetExtrasProps {
  context: FormContext
  /** What has been set by taps so far. */
  value: Patch
  /** What has been typed so far. */
  typed: Patch
  onChange(patch: Patch): void
}

/** The way to a game's screens. Nothing of them is loaded until it is asked for. */
export interface GameScreens<Each extends Subjects = Subjects, Event extends Typed = FightEvent> {
  loadView(): Promise<GameView<Each, Event>>
  /** Its topics in the rules reference. */
  loadReference(): Promise<Record<string, Article>>
  /** By the name of their preset. */
  samples: Partial<Record<string, () => Promise<Sample<Command>>>>
  SheetExtras?: Component<SheetExtrasProps>
}

const screens = new Map<string, GameScreens>()

/** `built-in.ts` calls this, so that screens can ask for a game without depending on any. */
export function registerScreens<Each extends Subjects, Event extends Typed>(
  game: string,
  its: GameScreens<Each, Event>,
): void {
  // The compiler has checked its dialogs against its questions, and a fight asks only its own game's.
  screens.set(game, its as unknown as GameScreens)
}

/** A game's rules and its screens, which is all that it takes to show one of its fights. */
export async function loadForPlay(game: string): Promise<GameView> {
  const [view] = await Promise.all([screensOf(game).loadView(), loadGame(game)])
  return view
}

export function screensOf(game: string): GameScreens {
  const found = screens.get(game)
  if (!found) throw new Error(`No screens are registered for ${game}.`)
  return found
}
