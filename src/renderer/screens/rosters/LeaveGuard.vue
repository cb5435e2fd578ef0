<script setup lang="ts">
import { onBeforeUnmount, shallowRef, watch } from 'vue'
import { onBeforeRouteLeave } from 'vue-router'
import { bridge } from '@renderer/app/bridge'
import { t } from '@shared/translator'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'

const { unsaved } = defineProps<{ unsaved: boolean }>()

const resolveLeaving = shallowRef<(leave: boolean) => void>()

onBeforeRouteLeave(
  () => !unsaved || new Promise<boolean>((resolve) => (resolveLeaving.value = resolve)),
)
watch(
  () => unsaved,
  (now) => void bridge.setRosterUnsaved(now),
)
onBeforeUnmount(() => void bridge.setRosterUnsaved(false))

function answer(leave: boolean): void {
  resolveLeaving.value?.(leave)
  resolveLeaving.value = undefined
}
</script>

<!-- Asks before the screen is left, or the window closed, with work unsaved. -->
<template>
  <ConfirmDialog
    v-if="resolveLeaving"
    :title="t('rosters.unsaved.question')"
    :close-label="t('rosters.unsaved.stay')"
    :confirm-label="t('rosters.unsaved.discard')"
    @confirm="answer(true)"
    @close="answer(false)"
  >
    <p>{{ t('rosters.unsaved.warning') }}</p>
  </ConfirmDialog>
</template>
