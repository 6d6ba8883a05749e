"""Playing a dream: moves, undo, and the rolls that follow from the cards."""

from collections.abc import Callable

from msgspec.structs import replace

from koci_sen_gui.rules.game import End, Game, Jokers, Phase
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.rules.moves import (
    IllegalMove,
    Move,
    ReadScene,
    Reason,
    Reveal,
    foreknown,
    play,
)
from koci_sen_gui.story.cast import entrances
from koci_sen_gui.story.dream import Character, Dream, Moment, Step, Telling, key_of
from koci_sen_gui.story.memory import tell
from koci_sen_gui.story.returning import familiar_face
from koci_sen_gui.story.roller import Roller
from koci_sen_gui.story.tale import beat_at, episode_at, follow_set_up, retold, tell_beat
from koci_sen_gui.tables.pack import Pack, Scene

_LAST_MOMENT_TO_SWAP = 800
"""Each swap adds to the history, and a stored history has a limit."""


class Play:
    def __init__(self, dream: Dream, find_pack: Callable[[str], Pack], met: set[str]) -> None:
        self.dream = dream
        self.roller = Roller(dream, find_pack, met)

    def move(self, *moves: Move) -> None:
        """One action of the player's, and one step of undo. Raises `IllegalMove`."""
        dream, game = self.dream, self.dream.game
        if dream.step is not Step.TABLE:
            raise IllegalMove(moves[0], Reason.NOT_NOW)
        for move in moves:
            game = play(game, move)
        if not dream.played:
            dream.history.clear()
            self.follow_set_up()
            if dream.tale:
                self.roller.meet(f"tale-{dream.tale_id}")
        while supplied := self._supply(game):
            game = play(game, supplied)
        found = self._look_up(game) if game.phase is Phase.READING else None
        if found:
            game = play(game, ReadScene(found[0].kind, found[0].difficulty))

        self._record(Moment(len(game.challenges), game.current, game.end))
        if found:
            self._tell(*found)
        self._roll_what_follows(game)

    def follow_set_up(self) -> None:
        """After any line of the set-up has changed."""
        if self.dream.lines:
            follow_set_up(self.dream, self.roller.pack)

    def read_from_book(self, scene: Scene) -> None:
        self.move(ReadScene(scene.kind, scene.difficulty))
        self._tell(scene, str(self.dream.game.challenges[-1].card))

    @property
    def can_undo(self) -> bool:
        return self.dream.played > 0

    @property
    def can_redo(self) -> bool:
        return self.dream.played < len(self.dream.history)

    def undo(self) -> None:
        if self.can_undo:
            self.dream.played -= 1
            self._replay_swap(self.dream.history[self.dream.played], forwards=False)

    def redo(self) -> None:
        if self.can_redo:
            self._replay_swap(self.dream.history[self.dream.played], forwards=True)
            self.dream.played += 1

    def _replay_swap(self, moment: Moment, *, forwards: bool) -> None:
        if moment.swap and moment.challenge:
            key = key_of(moment.scenes, moment.challenge.card)
            self.dream.tellings[key] = moment.swap[forwards]

    def bring_back(self, key: str, member: str) -> None:
        """In place of the newcomer `key`; no member means someone new after all."""
        self.dream.characters[key].same_as = member
        del self.dream.history[self.dream.played :]  # Later scenes may name whoever it was before.

    @property
    def can_swap(self) -> bool:
        dream = self.dream
        early = dream.game.phase in (Phase.SITUATION, Phase.FIRST_CARD)
        early = early and not beat_at(dream, len(dream.game.challenges))
        return early and not dream.from_book and dream.played < _LAST_MOMENT_TO_SWAP

    def swap_scene(self) -> bool:
        """Give the scene another's text, at no cost. False when the pack has no other."""
        game = self.dream.game
        told = self.dream.telling(len(game.challenges), game.challenges[-1])
        if (
            not told
            or told.beat
            or not (card := self.roller.scene_like(told.scene, self._used(game)))
        ):
            return False
        scene = replace(self.roller.pack.scenes[card], difficulty=told.scene.difficulty)
        swap = (told, self._tell(scene, card))
        self._record(Moment(len(game.challenges), game.current, swap=swap))
        return True

    def _record(self, moment: Moment) -> None:
        self.dream.history[self.dream.played :] = [moment]
        self.dream.played += 1

    def _supply(self, game: Game) -> Move | None:
        if self.dream.deal:
            return self.dream.deal.supply(game)
        return Reveal(card) if (card := foreknown(game)) else None

    def _look_up(self, game: Game) -> tuple[Scene, str] | None:
        """The scene for the card just turned; None when it has to be read from the book."""
        now = game.challenges[-1]
        card = str(now.card)
        if self.dream.from_book:
            scene = self.roller.own_pack.scenes.get(card)
            return (scene, card) if scene else None
        if (told := self.dream.telling(len(game.challenges), now)) and not told.beat:
            return told.scene, told.source
        scenes = self.roller.pack.scenes
        if beat_at(self.dream, len(game.challenges)):
            return told.scene if told else scenes[card], card
        if found := self._retold(game, scenes[card]):
            return found
        source = card
        if card in self._sources:  # Another card has borrowed this one's scene already.
            source = self.roller.scene_like(scenes[card], self._used(game)) or card
        elif self.dream.tale and self.roller.has_met(card):
            other = self.roller.scene_like(scenes[card], self._sources)
            source = other if other and not self.roller.has_met(other) else card
        return replace(scenes[source], difficulty=scenes[card].difficulty), source

    def _retold(self, game: Game, own: Scene) -> tuple[Scene, str] | None:
        """The scene that the tale asks for, unless it has been met and another has not."""
        episode = episode_at(self.dream, len(game.challenges), own.kind)
        scene = self.roller.pack.scenes.get(episode.card) if episode else None
        if not episode or not scene or episode.card in self._sources:
            return None
        if self.roller.has_met(episode.card):
            other = self.roller.scene_like(own, self._sources)
            if other and not self.roller.has_met(other):
                return None
        scene = replace(scene, kind=own.kind, difficulty=own.difficulty)
        return retold(scene, episode), episode.card

    @property
    def _sources(self) -> set[str]:
        challenges = enumerate(self.dream.game.challenges, 1)
        return {told.source for n, c in challenges if (told := self.dream.telling(n, c))}

    def _used(self, game: Game) -> set[str]:
        return self._sources | {str(card) for card in game.journey if card}

    def _tell(self, scene: Scene, source: str) -> Telling:
        challenges = self.dream.game.challenges
        if not (telling := tell_beat(self.dream, len(challenges), scene)):
            telling = tell(self.dream, self.roller, len(challenges), scene, source)
            self.roller.meet(source)
        self.dream.tellings[key_of(len(challenges), challenges[-1].card)] = telling
        return telling

    def _roll_what_follows(self, game: Game) -> None:
        dream = self.dream
        for key, scene, entrance in entrances(dream):
            if key not in dream.characters:
                dream.characters[key] = self._newcomer(key, scene, entrance.role)
        if game.current and game.options.jokers is Jokers.HOUSE_RULE:
            for card in game.current.face_up.values():
                key = key_of(len(game.challenges), card)
                if card.is_joker and key not in dream.whims:
                    whims = self.roller.pack.tables["whim"].items()
                    used = [row_id for row_id, row in whims if row.text in dream.whims.values()]
                    dream.whims[key] = self.roller.row("whim", key, used)[1].text
        if game.end and not dream.tale and (table := closing_table(game.end)) not in dream.closings:
            dream.closings[table] = self.roller.line(table, table)

    def _newcomer(self, key: str, scene: int, role: Role) -> Character:
        dream = self.dream
        character = self.roller.character(role, key)
        known = familiar_face(dream, key, scene, role)
        friend = dream.remembered.friend if dream.remembered and role is Role.ALLY else None
        if known:
            return replace(character, same_as=known)
        if friend and not any(other.old_friend for other in dream.characters.values()):
            return replace(friend)
        if dream.tale and role is not Role.ALLY:
            return self.roller.foe(dream.tale) or character
        return character


def closing_table(end: End) -> str:
    return "ending" if end is End.ENDING else "waking"
