import type { Component } from 'solid-js'
import { RuleLink } from '../../fight/actions/RuleLink'
import type { HeartbreakerTopic } from './reference'

export const Why: Component<{ topic: HeartbreakerTopic }> = RuleLink
