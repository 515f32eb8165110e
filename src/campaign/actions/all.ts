import * as v from 'valibot'
import type { CommandOf } from '../../fight/action'
import * as input from '../../fight/inputs'
import { Effect } from '../../rules/abilities/effect'
import { campaignAction } from './action'
import { ENCOUNTER_ACTIONS } from './encounters'
import { NIGHT_ACTIONS } from './night'
import { PARTY_ACTIONS } from './party'

export const CAMPAIGN_ACTIONS = {
  Rename: campaignAction({ fields: { name: input.name }, rules: ({ name }) => [{ type: 'CampaignRenamed', name }] }),

  ChangeSettings: campaignAction({
    fields: { settings: input.houseRules },
    rules: ({ settings }) => [{ type: 'SettingsChanged', settings }],
  }),

  DescribeSession: campaignAction({
    fields: { session: input.id, name: input.optionalText('name'), notes: input.optionalText('note') },
    rules: ({ session, name, notes }) => [{ type: 'SessionDescribed', session, name, notes }],
  }),

  /** With no session, to a new one of its own. */
  MoveFight: campaignAction({
    fields: { fight: input.id, session: v.optional(input.id) },
    rules: ({ fight, session }, _, chance) => [{ type: 'FightMoved', fight, session: session ?? chance.newId() }],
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
