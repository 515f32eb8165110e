import { correct } from '../../src/engine/correct'
import { rehearsalFor, rehearsed, withoutDice } from '../../src/engine/rehearsal'
import { flagsOf } from '../../src/review/flags'
import { Scene } from './given'

export const actionOf = (scene, words) => scene.story.find(({ text }) => text.includes(words)).action

export const rehearse = (scene, action) => new Scene(rehearsalFor(scene.journal, action), withoutDice(scene.world))

/** The action that says those words, played again with these commands. With none, it is struck. */
export function correctionOf(scene, words, ...commands) {
  const action = actionOf(scene, words)
  return {
    action,
    replacement: commands.length > 0 ? rehearsed(rehearse(scene, action).when(...commands).journal) : [],
  }
}

export const corrected = (scene, words, ...commands) =>
  scene.becomes(correct(scene.journal, [correctionOf(scene, words, ...commands)], scene.world))

export const flags = (scene) => [...flagsOf(scene.journal).values()]
