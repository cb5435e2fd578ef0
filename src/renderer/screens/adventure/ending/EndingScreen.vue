<script setup lang="ts">
import { useRouter } from 'vue-router'
import ArtImage from '@renderer/art/ArtImage.vue'
import { SPARKLE, trainerArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import ParticleBurst from '@renderer/components/stage/ParticleBurst.vue'
import StageActor from '@renderer/components/stage/StageActor.vue'
import StageMonster from '@renderer/components/stage/StageMonster.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import { playAdventure, useAdventure, useWorld } from '../play'

/** Either side of the trainer, nearest first. */
const PLACES = [
  { x: 560, y: 720, width: 250 },
  { x: 1040, y: 720, width: 250 },
  { x: 360, y: 680, width: 240 },
  { x: 1240, y: 680, width: 240 },
  { x: 180, y: 720, width: 230 },
  { x: 1420, y: 720, width: 230 },
]

const router = useRouter()
const game = useAdventure()
const world = useWorld()
const guardians = world.habitats.flatMap(({ guardian }) => guardian ?? [])
const cast = PLACES.flatMap((place, order) => {
  const monster = guardians[order]
  return monster ? [{ ...place, monster, mirrored: place.x < 800 }] : []
})

async function goOn(): Promise<void> {
  if (!game.value.ending?.unseen || (await playAdventure({ type: 'finish-ending' })))
    await router.push('/')
}
</script>

<template>
  <GameScreen scene="finale" music="ending" :title="t('ending.title')">
    <template #stage>
      <div class="smooth">
        <StageMonster
          class="arriving"
          :monster="world.finale"
          :x="800"
          :y="450"
          :width="380"
          :style="{ '--order': cast.length + 1 }"
        />
        <StageMonster
          v-for="(actor, order) in cast"
          :key="order"
          class="arriving"
          v-bind="actor"
          :style="{ '--order': order + 1 }"
        />
        <StageActor :x="800" :y="750" :width="320" shadow>
          <ArtImage :art="trainerArt('wave', game.name, game.outfit)" />
        </StageActor>
        <ParticleBurst :art="SPARKLE" :x="800" :y="450" :size="90" :count="18" :reach="640" />
      </div>
    </template>
    <section class="panel row story">
      <div class="scrolls words">
        <p class="typed">{{ t('ending.story', { name: game.name }) }}</p>
        <p v-if="game.ending" class="note">
          {{
            t('ending.figures', {
              species: game.index.total,
              encounters: t('ending.encounters', { count: game.ending.encounters }),
              catches: t('ending.catches', { count: game.ending.catches }),
            })
          }}
        </p>
      </div>
      <GameButton tone="sun" size="large" data-autofocus @click="goOn">{{
        t('ending.goOn')
      }}</GameButton>
    </section>
  </GameScreen>
</template>

<style scoped>
.arriving {
  transform-origin: bottom;
  animation: pop-in calc(600ms * var(--tempo)) calc(var(--order) * 500ms * var(--tempo))
    var(--bounce) backwards;
}

/* The last rewards would cover the last monster. */
.story {
  margin-top: auto;
}

.words {
  flex: 1 1 20rem;
}

.words .typed {
  font: 500 var(--text-large) var(--font-display);
}

@container style(--large-text: true) {
  /* The cast steps back, to leave the story room below it. */
  .smooth {
    position: absolute;
    inset: 0;
    transform-origin: 50% 25%;
    scale: calc(1.2 - 0.2 * var(--text-scale));
  }

  .story {
    flex-wrap: nowrap;
    padding-block: var(--gap);
  }

  .words {
    max-height: calc(20cqh + 8cqh * (var(--text-scale) - 1));
  }

  .words .typed {
    font-size: 0.95rem;
  }

  .story > button {
    flex: 0 0 min-content;
  }
}
</style>
