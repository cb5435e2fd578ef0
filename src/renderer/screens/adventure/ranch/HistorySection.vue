<script setup lang="ts">
import { historyOf, type History } from '@game/adventure/ranch/history'
import type { OwnedMonster } from '@game/adventure/state'
import { Crown, MapPin, PawPrint, Sprout, Swords, Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { formatDate, t } from '@shared/translator'
import { useWorld } from '../play'

const { owned } = defineProps<{ owned: OwnedMonster }>()

const world = useWorld()

function originOf({ isStarter, caughtIn, date: day }: History): string {
  // With a time and no zone, it is read as that day where the player is.
  const date = day && formatDate(Date.parse(`${day}T12:00`))
  if (isStarter) return t(date ? 'bond.history.starterOn' : 'bond.history.starter', { date })
  if (!caughtIn) return t('bond.history.early')
  return t(`habitats.${caughtIn}.history.${date ? 'caughtOn' : 'caught'}`, { date })
}

const lines = computed(() => {
  const history = historyOf(owned, world)
  const { joinedAs: name, catches, duelsWon, honours } = history
  return [
    { icon: MapPin, text: originOf(history) },
    { icon: Sprout, text: name !== owned.name && t('bond.history.joinedAs', { name }) },
    { icon: PawPrint, text: catches > 0 && t('bond.history.catches', { count: catches }) },
    {
      icon: Swords,
      text: t(duelsWon > 0 ? 'bond.history.duels' : 'bond.history.untold', { count: duelsWon }),
    },
    ...honours.map((over) =>
      over === 'finale'
        ? { icon: Crown, text: t('bond.history.finale') }
        : { icon: Trophy, text: t(`habitats.${over}.history.honour`) },
    ),
  ].filter(({ text }) => text)
})
</script>

<template>
  <section class="well stack">
    <h3>{{ t('bond.history.heading') }}</h3>
    <ul class="facts">
      <li v-for="({ icon, text }, place) in lines" :key="place">
        <component :is="icon" aria-hidden="true" /><span class="typed">{{ text }}</span>
      </li>
    </ul>
  </section>
</template>
