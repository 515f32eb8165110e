import type { Component } from 'solid-js'
import { RuleLink } from '../../fight/actions/RuleLink'
import type { D20Topic } from './reference'

export const Why: Component<{ topic: D20Topic }> = RuleLink
