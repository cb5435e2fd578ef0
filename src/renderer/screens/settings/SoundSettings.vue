<script setup lang="ts">
import { watchDebounced } from '@vueuse/core'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import GameSlider from '@renderer/ui/GameSlider.vue'
import GameSwitch from '@renderer/ui/GameSwitch.vue'
import { useSetting } from './use-setting'

const SAMPLE_CRIER = { name: 'Eevee', type: 'Normal', strength: 325 }

const music = useSetting('music')
const effects = useSetting('effects')
const cries = useSetting('cries')
const muted = useSetting('muted')

watchDebounced(effects, () => sound.play('buy'), { debounce: 150 })
watchDebounced(cries, () => sound.cry(SAMPLE_CRIER), { debounce: 150 })
</script>

<template>
  <div class="well stack">
    <GameSlider v-model="music" :label="t('settings.music')" />
    <GameSlider v-model="effects" :label="t('settings.effects')" />
    <GameSlider v-model="cries" :label="t('settings.cries')" />
    <p class="note">{{ t('settings.soundNote') }}</p>
    <GameSwitch v-model="muted" :label="t('settings.muted')" />
  </div>
</template>
