import { dequal } from 'dequal/lite'
import { PRESET_NAMES, PRESETS, type PresetName, type Settings } from './settings'

/** The choices that make a preset what it is, among those of its game. Lethal Fighters and Majestic go on either host. */
const definingChoices = ({ maneuvers, extraAttacks, initiative, host }: Settings): Partial<Settings> => ({
  maneuvers,
  extraAttacks,
  initiative,
  ...(host && { host }),
})

export const presetsFor = ({ game }: Settings): PresetName[] =>
  PRESET_NAMES.filter((name) => PRESETS[name].game === game)

/** The preset whose defining choices these settings still make, if any. */
export const presetOf = (settings: Settings): PresetName | undefined =>
  presetsFor(settings).find((name) => dequal({ ...settings, ...definingChoices(PRESETS[name]) }, settings))

/** What choosing a preset changes. Stunts come and go with it, but a table that keeps them is still playing it. */
export const choicesOf = (name: PresetName): Partial<Settings> => ({
  ...definingChoices(PRESETS[name]),
  ...(PRESETS[name].staggering && { staggering: PRESETS[name].staggering }),
})
