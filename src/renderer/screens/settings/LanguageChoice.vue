<script setup lang="ts">
import { SYSTEM } from '@shared/locales/language'
import { computed } from 'vue'
import { t } from '@shared/translator'
import { useLanguage } from '@renderer/app/stores/language'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'

defineProps<{ autofocus?: boolean }>()

const language = useLanguage()
const choice = computed({
  get: () => language.choice,
  set: (wanted) => void language.choose(wanted),
})
const nameOf = (code: string): string =>
  language.all.find((each) => each.code === code)?.name ?? t('languages.system')
</script>

<template>
  <div class="well stack">
    <ChoiceGroup
      v-model="choice"
      class="languages"
      :legend="t('languages.title')"
      :options="[SYSTEM, ...language.all.map(({ code }) => code)]"
      :label-of="nameOf"
      :language-of="(code) => (code === SYSTEM ? undefined : code)"
      :autofocus="autofocus"
      unlabelled
      data-grid
    />
    <p class="note">{{ t('languages.madeByModel') }}</p>
  </div>
</template>

<style scoped>
.languages :deep(.options) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(11rem, 40%), 1fr));
}

/* Each name brings its own few letters, so that the list needs no other language's face. */
.languages :deep([lang]) {
  font-family: 'Fredoka Variable', language-names, system-ui, sans-serif;
}
</style>
