<script setup lang="ts">
import type { Card } from '@game/duel/cards'
import { useSettings } from '@renderer/app/stores/settings'
import ArtImage from '@renderer/art/ArtImage.vue'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import type { Character } from '@renderer/art/people/character'
import { setPieceArt } from '@renderer/art/trail/gallery'
import type { SetPiece } from '@renderer/art/trail/set-pieces'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'

defineProps<{ piece: SetPiece; who?: Character; monster?: Card; glad?: boolean }>()

const settings = useSettings()
</script>

<!-- A set piece, with whoever stands before it. Large text takes its room. -->
<template>
  <div class="picture" aria-hidden="true">
    <ArtImage :art="setPieceArt(piece, settings.daylight)" />
    <div v-if="who" class="who">
      <CharacterPortrait :who="who" :expression="glad ? 'glad' : 'calm'" framing="full" />
    </div>
    <div v-if="monster" class="monster"><LivePortrait :monster="monster" /></div>
  </div>
</template>

<style scoped>
.picture {
  position: relative;
  flex: none;
  width: 100%;
}

.who,
.monster {
  position: absolute;
  bottom: 0;
}

.who {
  left: -5%;
  width: 50%;
}

.monster {
  left: 42%;
  width: 42%;
}

@container style(--large-text: true) {
  .picture {
    display: none;
  }
}
</style>
