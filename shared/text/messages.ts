// Written by `npm run text` from assets/text/en.json. Change that file, not this one.
import type english from '../../assets/text/en.json';

/** The key of a message in the catalogue. */
export type MessageId = keyof typeof english | LevelNameId;

/** The key of a built-in level's name, which is made from the name in its file. */
export type LevelNameId = `level-name.${string}`;

/** The key of a message that takes no values. */
export type PlainMessageId = Exclude<MessageId, MessageWithValues<never>['id']>;

/** Something to tell the player: a key with its values. `Part` is what else than text may fill a gap. */
export type Message<Part = never> = { id: PlainMessageId } | MessageWithValues<Part>;

/** A string is shown as it is, a message is translated, and an array becomes a list. */
type Text<Part> = string | Part | Message | readonly (string | Message)[];

type MessageWithValues<Part> =
  | { id: 'about.version'; version: Text<Part> }
  | { id: 'about.renderer'; renderer: string }
  | {
      id:
        | 'backups.unreadable'
        | 'editor.draft-unreadable'
        | 'error.unexpected'
        | 'error.page-cannot-start'
        | 'level-file.name-needs-blank-line'
        | 'storage.not-saved'
        | 'storage.not-rewritten'
        | 'viewer.cannot-watch';
      cause: Text<Part>;
    }
  | {
      id:
        | 'balloon-pop.coach'
        | 'bubble-shooter.hint.fire'
        | 'bubble-shooter.hint.swap'
        | 'bubble-shooter.coach.fire'
        | 'bubble-shooter.coach.swap'
        | 'waves.coach'
        | 'chain-reaction.coach'
        | 'puzzles.coach'
        | 'puzzles.hint.retry'
        | 'puzzles.retry-with'
        | 'daily.chain-coach'
        | 'guard.hold'
        | 'hint.hold-to-pause'
        | 'hint.aim'
        | 'hint.pop'
        | 'hud.retry-button'
        | 'hud.hint-button'
        | 'together.hint.pass';
      control: Text<Part>;
    }
  | { id: 'balloon-pop.lasted' | 'unit.seconds'; seconds: Text<Part> }
  | {
      id:
        | 'balloon-pop.press-to-restart'
        | 'binding.system-key'
        | 'chain-reaction.hold-key'
        | 'control.numpad-key';
      key: Text<Part>;
    }
  | {
      id:
        | 'balloon-pop.feat.chain'
        | 'bubble-shooter.drop-in'
        | 'waves.goal.chain'
        | 'waves.heart-lost'
        | 'waves.feat.chain'
        | 'chain-reaction.balls'
        | 'chain-reaction.short-by'
        | 'chain-reaction.short'
        | 'puzzles.goal.gold'
        | 'puzzles.goal.all'
        | 'puzzles.clicks-left'
        | 'puzzles.short.gold'
        | 'puzzles.next-star'
        | 'editor.loose'
        | 'editor.cut-off'
        | 'endless.new-row-in'
        | 'file.one-at-a-time'
        | 'import.results'
        | 'import.levels'
        | 'import.dailies'
        | 'import.runs'
        | 'import.drafts'
        | 'import.skipped'
        | 'import.own-bests'
        | 'import.sets'
        | 'import.goals'
        | 'journey.shots-left'
        | 'journey.goal.captives'
        | 'journey.goal.shots'
        | 'journey.goal.boss'
        | 'journey.three-stars'
        | 'journey.boss-hit'
        | 'lobby.stars'
        | 'map.gate-missing'
        | 'rivals.goal.attack'
        | 'unit.points'
        | 'unit.levels'
        | 'versus.rounds-won'
        | 'versus.rows';
      count: number;
    }
  | { id: 'balloon-pop.zen.finished'; tune: Text<Part> }
  | { id: 'binding.key-label' | 'binding.button-label'; action: Text<Part>; bound: Text<Part> }
  | { id: 'binding.exchanged'; action: Text<Part>; instead: Text<Part>; taken: Text<Part> }
  | { id: 'binding.shortcut'; item: Text<Part>; key: Text<Part> }
  | {
      id:
        | 'waves.wave'
        | 'card.practice-from'
        | 'card.level'
        | 'chain-reaction.beaten'
        | 'progress.recent-on-level';
      level: number;
    }
  | {
      id:
        | 'waves.started'
        | 'level-file.named-level'
        | 'map.locked-level'
        | 'shelf.level'
        | 'waves.map.locked-wave';
      level: number;
      title: Text<Part>;
    }
  | {
      id:
        | 'waves.chain-so-far'
        | 'waves.escapes'
        | 'puzzles.gold-caught'
        | 'hud.hearts'
        | 'journey.freed'
        | 'journey.captives-freed'
        | 'map.stars'
        | 'map.cleared'
        | 'waves.map.cleared'
        | 'unit.out-of';
      count: number;
      total: number;
    }
  | { id: 'waves.times' | 'waves.combo'; combo: number }
  | { id: 'waves.hits-left' | 'puzzles.name-and-clicks'; count: number; title: Text<Part> }
  | {
      id:
        | 'waves.giant-beaten'
        | 'map.finale'
        | 'shelf.remove-question'
        | 'shelf.remove-only-copy'
        | 'shelf.removed';
      title: Text<Part>;
    }
  | {
      id:
        | 'waves.next-sky'
        | 'puzzles.world-finished'
        | 'puzzles.next-world'
        | 'journey.world-finished'
        | 'journey.next-world'
        | 'journey.finale-of';
      world: Text<Part>;
    }
  | { id: 'waves.completed'; level: number; points: number; stars: number }
  | { id: 'waves.up-next'; count: number; level: number; title: Text<Part> }
  | { id: 'waves.won' | 'card.points'; points: number }
  | { id: 'waves.lost' | 'chain-reaction.beaten-with'; level: number; points: number }
  | { id: 'card.world-closed' | 'map.gate-needs'; count: number; world: Text<Part> }
  | { id: 'cause.too-large' | 'level-file.too-large'; megabytes: number }
  | { id: 'cause.other'; details: Text<Part> }
  | {
      id:
        | 'cause.too-many-inputs'
        | 'cli.give-name'
        | 'import.too-many-players'
        | 'level-file.too-many-levels'
        | 'players.full';
      max: number;
    }
  | { id: 'chain-reaction.goal'; balls: number; quota: number }
  | { id: 'chain-reaction.feat.deep'; depth: number }
  | { id: 'chain-reaction.completed'; exploded: number; points: number; total: number }
  | { id: 'goals.button'; count: number; news: number; total: number }
  | { id: 'goals.summary'; count: number; player: Text<Part>; stars: number; total: number }
  | { id: 'goals.news'; count: number; others: number; titles: Text<Part> }
  | { id: 'goals.new-rewards'; rewards: Text<Part> }
  | { id: 'puzzles.completed'; count: number; stars: number; total: number }
  | {
      id: 'cli.help';
      games: Text<Part>;
      languages: Text<Part>;
      maxSeed: Text<Part>;
      modes: Text<Part>;
      renderers: Text<Part>;
    }
  | { id: 'cli.bad-value'; advice: Text<Part>; option: Text<Part>; value: Text<Part> }
  | { id: 'cli.no-value'; advice: Text<Part>; option: Text<Part> }
  | { id: 'cli.give-one-of'; count: number; values: Text<Part> }
  | { id: 'cli.give-level-of'; last: number; owner: Text<Part> }
  | { id: 'cli.give-seed'; max: Text<Part> }
  | { id: 'cli.needs-game'; games: Text<Part>; option: Text<Part> }
  | { id: 'cli.mode-needs-game' | 'settings.assists-note'; games: Text<Part> }
  | {
      id:
        | 'cli.bad-file'
        | 'file.not-saved'
        | 'file.cannot-open'
        | 'import.damaged'
        | 'level-file.problem'
        | 'replay-file.unplayable'
        | 'storage.unreadable';
      cause: Text<Part>;
      file: Text<Part>;
    }
  | { id: 'control.key'; code: string; spelled: Text<Part> }
  | { id: 'control.shortcut-key'; key: string }
  | { id: 'control.button'; button: string }
  | { id: 'daily.streak' | 'daily.streak-kept' | 'daily.streak-note'; streak: number }
  | { id: 'daily.streak-and-best'; medal: number; result: Text<Part>; streak: number }
  | { id: 'daily.best' | 'result.assisted' | 'viewer.result'; result: Text<Part> }
  | { id: 'daily.of-game' | 'lobby.play' | 'shelf.empty' | 'menu.modes' | 'viewer.title'; game: Text<Part> }
  | { id: 'daily.of-day' | 'daily.today' | 'daily.past-day' | 'daily.was-late'; day: Text<Part> }
  | { id: 'daily.medal' | 'daily.result'; medal: number }
  | { id: 'daily.medal-at'; medal: Text<Part>; score: number }
  | { id: 'daily.short-of'; count: number; medal: Text<Part> }
  | { id: 'daily.day-played'; day: Text<Part>; medal: number }
  | {
      id: 'daily.share';
      day: Text<Part>;
      game: Text<Part>;
      kind: string;
      medal: number;
      score: number;
      twist: Text<Part>;
    }
  | { id: 'daily.time-left'; time: Text<Part> }
  | { id: 'daily.sky-done' | 'unit.percent'; share: number }
  | { id: 'daily.board'; board: number; boards: number }
  | { id: 'daily.clicks-within'; count: number; seconds: number }
  | { id: 'editor.paint-with-key'; key: Text<Part>; paint: Text<Part> }
  | { id: 'editor.cell' | 'editor.loose-cell'; column: number; paint: Text<Part>; row: number }
  | { id: 'editor.bot-lost'; tries: number }
  | { id: 'editor.bot-won'; shots: number; tries: number; wins: number }
  | {
      id:
        | 'editor.discard-question'
        | 'file.saved'
        | 'file.newer'
        | 'file.downloading'
        | 'frozen-bubble.exported'
        | 'import.from'
        | 'import.empty'
        | 'import.done'
        | 'replay-file.damaged'
        | 'replay-file.unknown-game'
        | 'storage.missing-restored';
      file: Text<Part>;
    }
  | { id: 'editor.saved-unfit'; cause: Text<Part>; done: Text<Part>; level: number }
  | { id: 'editor.fault'; cause: Text<Part>; line: number }
  | { id: 'error.details-and-log'; details: Text<Part>; log: Text<Part> }
  | { id: 'error.log-not-opened'; log: Text<Part> }
  | { id: 'frozen-bubble.does-not-fit'; cause: Text<Part>; level: number }
  | { id: 'frozen-bubble.wrong-width'; wanted: number; width: number }
  | { id: 'frozen-bubble.too-deep'; max: number; rows: number }
  | { id: 'gamepad.set-up-why' | 'gamepad.set-up-again'; pad: Text<Part> }
  | { id: 'gamepad.push'; way: string }
  | { id: 'gamepad.press-for'; action: Text<Part>; mark: Text<Part> }
  | { id: 'highscores.empty-tries'; levels: number }
  | {
      id:
        | 'highscores.clear-question'
        | 'import.owner'
        | 'seat.taken'
        | 'players.name'
        | 'players.change'
        | 'players.now-playing'
        | 'players.edit-player'
        | 'players.remove-player'
        | 'players.remove-question'
        | 'players.bring-back'
        | 'players.name-taken'
        | 'rank.give'
        | 'rank.give-new'
        | 'rank.given'
        | 'settings.whose'
        | 'sideline.holder'
        | 'table.rename';
      player: Text<Part>;
    }
  | { id: 'hud.time' | 'hud.score'; figure: Text<Part> }
  | { id: 'hud.level' | 'hud.wave'; level: number; total: number }
  | { id: 'import.contents'; contents: Text<Part> }
  | { id: 'import.renames'; after: Text<Part>; before: Text<Part> }
  | { id: 'import.too-much' | 'shelf.full'; max: number; megabytes: number }
  | { id: 'journey.shots-and-par'; par: number; shots: number }
  | { id: 'journey.completed'; points: number; stars: number }
  | { id: 'jump.level'; game: Text<Part>; level: number }
  | { id: 'jump.mode-level'; game: Text<Part>; level: number; mode: Text<Part> }
  | { id: 'jump.mode-in-group'; group: Text<Part>; mode: Text<Part> }
  | { id: 'level.wrong-width'; max: number; min: number; width: number }
  | { id: 'level.too-deep' | 'level-file.row-past-line'; rows: number }
  | { id: 'level-file.problem-at'; cause: Text<Part>; column: Text<Part>; file: Text<Part>; line: Text<Part> }
  | { id: 'level-file.problem-in-set'; cause: Text<Part>; column: Text<Part>; line: Text<Part> }
  | { id: 'level-file.more-warnings'; count: number; first: Text<Part> }
  | { id: 'level-file.no-such-level'; count: number; file: Text<Part>; level: number }
  | { id: 'level-file.past-last-level'; last: number; level: number }
  | { id: 'level-file.not-a-cell'; text: Text<Part> }
  | { id: 'level-file.first-row-length'; count: number; max: number; min: number }
  | {
      id: 'level-file.row-length';
      count: number;
      line: Text<Part>;
      long: number;
      short: number;
      wanted: number;
    }
  | { id: 'level-file.loose'; others: number }
  | { id: 'level-file.left-out'; cause: Text<Part>; others: number; which: Text<Part> }
  | { id: 'level-file.both' | 'result.both' | 'table.pair'; first: Text<Part>; second: Text<Part> }
  | {
      id: 'lobby.continue';
      day: Text<Part>;
      game: Text<Part>;
      kind: string;
      mode: Text<Part>;
      time: Text<Part>;
    }
  | { id: 'lobby.best-time'; kind: string; time: Text<Part> }
  | { id: 'lobby.best-score' | 'shelf.best'; kind: string; score: number }
  | { id: 'lobby.levels-cleared'; cleared: number; total: number }
  | { id: 'map.world' | 'waves.map.sky'; number: number }
  | { id: 'map.open-level' | 'waves.map.open-wave'; level: number; stars: number; title: Text<Part> }
  | { id: 'map.gate-clear' | 'waves.map.gate-clear'; level: number; world: Text<Part> }
  | { id: 'rewards.kind'; kind: string }
  | { id: 'rewards.named'; kind: string; reward: Text<Part> }
  | { id: 'rewards.name'; reward: string }
  | { id: 'rewards.needs'; count: number; unit: string }
  | { id: 'rivals.rung'; habit: Text<Part>; level: number; rival: Text<Part>; stars: number; status: string }
  | { id: 'rivals.introduction'; habit: Text<Part>; level: number; total: number }
  | { id: 'rivals.beaten'; lost: number; rival: Text<Part>; won: number }
  | { id: 'rivals.last-word'; line: Text<Part>; result: Text<Part> }
  | { id: 'rivals.ahead'; rival: Text<Part> }
  | { id: 'seat.take'; keys: Text<Part> }
  | { id: 'seat.leave'; device: Text<Part> }
  | { id: 'seat.clash'; first: Text<Part>; instead: Text<Part>; keys: Text<Part>; second: Text<Part> }
  | { id: 'seat.clash-unsolved'; first: Text<Part>; keys: Text<Part>; second: Text<Part> }
  | { id: 'seat.wins-between'; first: Text<Part>; lost: number; second: Text<Part>; won: number }
  | { id: 'shelf.left-out'; level: number; others: number }
  | { id: 'shelf.progress'; count: number; player: Text<Part>; total: number }
  | { id: 'shelf.standing'; count: number; player: Text<Part>; points: number; total: number }
  | { id: 'shelf.set-title'; number: number; title: Text<Part> }
  | { id: 'stepper.previous' | 'stepper.next'; label: Text<Part> }
  | { id: 'page.stopped'; code: Text<Part>; reason: Text<Part> }
  | { id: 'players.face-name'; face: string }
  | {
      id: 'players.lost-first-place';
      game: Text<Part>;
      mode: Text<Part>;
      others: number;
      player: Text<Part>;
      taker: Text<Part>;
    }
  | { id: 'progress.chart'; results: Text<Part> }
  | {
      id:
        'rank.place' | 'rank.own-best' | 'rank.own-place' | 'rank.place-by-tries' | 'rank.own-place-by-tries';
      rank: number;
    }
  | { id: 'replay-file.too-large'; file: Text<Part>; megabytes: number }
  | { id: 'replay-file.too-long'; file: Text<Part>; hours: number }
  | { id: 'replay-file.run-too-long'; hours: number }
  | { id: 'run.continue'; day: Text<Part>; kind: string; mode: Text<Part>; time: Text<Part> }
  | { id: 'run.mode'; kind: string; mode: Text<Part> }
  | { id: 'run.mode-level'; level: number; mode: Text<Part> }
  | { id: 'run.replace-question'; kind: string; mode: Text<Part>; time: Text<Part> }
  | { id: 'stars.earned'; earned: number; total: number }
  | {
      id: 'storage.entries-skipped' | 'storage.entries-restored';
      count: number;
      file: Text<Part>;
      original: Text<Part>;
    }
  | {
      id: 'storage.damaged-restored' | 'storage.damaged-new';
      cause: Text<Part>;
      file: Text<Part>;
      original: Text<Part>;
    }
  | { id: 'storage.newer'; file: Text<Part>; own: Text<Part> }
  | { id: 'storage.bad-bytes'; file: Text<Part>; original: Text<Part> }
  | { id: 'storage.several'; files: Text<Part>; repair: string }
  | { id: 'table.title' | 'table.title-by-tries'; game: Text<Part>; mode: Text<Part> }
  | { id: 'table.watch'; player: Text<Part>; result: Text<Part> }
  | { id: 'unit.clock'; minutes: number; seconds: number }
  | { id: 'versus.round'; round: number }
  | {
      id: 'versus.round-to' | 'versus.winner' | 'versus.wins-round' | 'versus.wins-match';
      winner: Text<Part>;
    }
  | { id: 'versus.beaten'; opponent: Text<Part> }
  | { id: 'versus.won'; lost: number; winner: Text<Part>; won: number }
  | { id: 'versus.unfinished' | 'versus.standing'; left: number; right: number }
  | { id: 'versus.attacks'; count: number; player: Text<Part> }
  | { id: 'viewer.position'; length: Text<Part>; now: Text<Part> }
  | { id: 'viewer.rate'; rate: number };
