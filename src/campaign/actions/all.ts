import * as v from 'valibot'
import type { CommandOf } from '../../fight/action'
import * as input from '../../fight/inputs'
import { Effect } from '../../rules/abilities/effect'
import { CopyChoice } from '../campaign'
import { campaignAction } from './action'
import { ENCOUNTER_ACTIONS } from './encounters'
import { NIGHT_ACTIONS } from './night'
import { PARTY_ACTIONS } from './party'

export const CAMPAIGN_ACTIONS = {
  Rename: campaignAction({ fields: { name: input.name }, rules: ({ name }) => [{ type: 'CampaignRenamed', name }] }),

  ChangeSettings: campaignAction({
    fields: { settings: input.houseRules },
    rules: ({ settings }, { settings: { thresholds } }) => [
      { type: 'SettingsChanged', settings, was: settings.thresholds && { thresholds } },
    ],
  }),

  DescribeSession: campaignAction({
    fields: { session: input.id, name: input.optionalText('name'), notes: input.optionalText('note') },
    rules: ({ session, name, notes }, { sessions }) => [
      { type: 'SessionDescribed', session, name, notes, was: sessions[session] ?? {} },
    ],
  }),

  /** With no session, to a new one of its own. */
  MoveFight: campaignAction({
    fields: { fight: input.id, session: v.optional(input.id) },
    rules: ({ fight, session }, _, chance) => [{ type: 'FightMoved', fight, session: session ?? chance.newId() }],
  }),

  /** Notes that a fight is being deleted, so that it goes from other devices too, and no import brings it back. */
  ForgetFight: campaignAction({
    fields: { opening: v.string(), entries: input.ids },
    rules: ({ opening, entries }) => (entries.length > 0 ? [{ type: 'FightDeleted', opening, entries }] : []),
  }),

  CountCopy: campaignAction({
    fields: { opening: input.id, ...CopyChoice.entries },
    rules: (choice) => [{ ...choice, type: 'CopyCounted' }],
  }),

  KeepEffect: campaignAction({
    fields: { effect: v.object({ ...Effect.entries, name: input.name }) },
    rules: ({ effect }) => [{ type: 'EffectKept', effect }],
  }),

  ForgetEffect: campaignAction({
    fields: { name: v.string() },
    rules: ({ name }) => [{ type: 'EffectForgotten', name }],
  }),

  ...PARTY_ACTIONS,
  ...ENCOUNTER_ACTIONS,
  ...NIGHT_ACTIONS,
}

export type CampaignCommand = CommandOf<typeof CAMPAIGN_ACTIONS>
