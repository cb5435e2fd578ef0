import { isStandardType, type StandardType } from '@game/roster/monster'
import {
  Bug,
  Crown,
  Droplet,
  Eye,
  Flame,
  FlaskRound,
  Ghost,
  HandFist,
  Leaf,
  Mountain,
  PawPrint,
  Shapes,
  Shovel,
  Snowflake,
  Sparkles,
  Zap,
} from '@lucide/vue'
import type { Component } from 'vue'

const ICONS: Record<StandardType, Component> = {
  Bug,
  Dragon: Crown,
  Electric: Zap,
  Fighting: HandFist,
  Fire: Flame,
  Fairy: Sparkles,
  Ghost,
  Grass: Leaf,
  Ground: Shovel,
  Ice: Snowflake,
  Normal: PawPrint,
  Poison: FlaskRound,
  Psychic: Eye,
  Rock: Mountain,
  Water: Droplet,
}

export const typeIcon = (type: string): Component => (isStandardType(type) ? ICONS[type] : Shapes)
