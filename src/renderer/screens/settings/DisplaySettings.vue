<script setup lang="ts">
import { ANIMATION_SPEEDS, MOTIONS, TEXT_SIZES, THEMES } from '@shared/settings'
import { formatPercent, t } from '@shared/translator'
import { useDesktop } from '@renderer/app/stores/desktop'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import GameSwitch from '@renderer/ui/GameSwitch.vue'
import { useSetting } from './use-setting'

const desktop = useDesktop()
const theme = useSetting('theme')
const textSize = useSetting('textSize')
const motion = useSetting('motion')
const animationSpeed = useSetting('animationSpeed')
</script>

<template>
  <div class="well stack">
    <ChoiceGroup
      v-model="theme"
      :legend="t('settings.theme')"
      :options="THEMES"
      :label-of="(option) => t(`settings.themes.${option}`)"
    />
    <ChoiceGroup
      v-model="textSize"
      :legend="t('settings.textSize')"
      :options="TEXT_SIZES"
      :label-of="(value) => formatPercent(value / 100)"
    />
    <ChoiceGroup
      v-model="motion"
      :legend="t('settings.motion')"
      :options="MOTIONS"
      :label-of="(option) => t(`settings.motions.${option}`)"
    />
    <ChoiceGroup
      v-model="animationSpeed"
      :legend="t('settings.animationSpeed')"
      :options="ANIMATION_SPEEDS"
      :label-of="(value) => t('settings.times', { value })"
    />
    <GameSwitch v-model="desktop.fullScreen" :label="t('settings.fullScreen')" />
  </div>
</template>
