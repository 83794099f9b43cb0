import type { VNode } from "preact";
import { allWaiting } from "../../client/outbox.ts";
import { client, openGames } from "../api/client.ts";
import { useLoad } from "../api/hooks.ts";
import { ICONS } from "../art/icons.ts";
import { Sprite } from "../art/Sprite.tsx";
import { CRYSTAL_BALL, QUILL, TROPHY } from "../art/tokens.ts";
import type { SiteGame } from "../games/game.ts";
import { GAMES } from "../games/index.ts";
import { lastRunning, rememberRunning } from "../games/running.ts";
import { href } from "../state/location.ts";
import { useStore } from "../state/store.ts";
import { HelpButton } from "../ui/Help.tsx";
import { counted } from "../ui/text.ts";
import { Hero } from "./Hero.tsx";
import "./home.css";

const PLACES = [
  { link: href("record"), picture: TROPHY, name: "Your record", about: "Your name, totals and devices" },
  { link: href("lists"), picture: QUILL, name: "Your own lists", about: "Play with your words or songs" },
  { link: "explorer.html", picture: CRYSTAL_BALL, name: "API explorer", about: "Write a bot or a client" },
];

function GameCard({ game }: { game: SiteGame }): VNode {
  useLoad(async (signal) => {
    const id = (await game.findRunning?.(signal)) ?? null;
    if (!signal.aborted) rememberRunning(game.path, id);
  });
  useStore(openGames.changes);
  const running = lastRunning(game.path);
  const waiting = allWaiting(client.storage).filter((move) => move.game === game.id);
  return (
    <section class="game-card panel">
      <div class="game-picture">
        <Sprite of={game.picture} />
      </div>
      <h2>{game.name}</h2>
      <p class="muted">
        {waiting[0] ? (
          <a href={href(game.pathOf(waiting[0].gameId))}>{counted(waiting.length, "move")} waiting</a>
        ) : (
          game.tagline
        )}
      </p>
      <div key={running ?? ""} class="game-actions">
        <a class="button primary" href={href(running ? game.pathOf(running) : game.path)}>
          <Sprite of={ICONS.play} />
          {running ? "Continue" : "Play"} <span class="spoken-only">{game.name}</span>
        </a>
        {running && (
          <a class="button" href={href(game.path)}>
            New <span class="spoken-only">{game.name} game</span>
          </a>
        )}
      </div>
      <HelpButton help={game.help} />
    </section>
  );
}

export function Home(): VNode {
  return (
    <div>
      <Hero />
      <main class="home">
        <div class="game-cards">
          {GAMES.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </div>
        <div class="home-panels">
          {GAMES.flatMap((game) => game.homePanels ?? []).map((HomePanel) => (
            <HomePanel key={HomePanel} />
          ))}
          <nav class="places" aria-label="More">
            {PLACES.map(({ link, picture, name, about }) => (
              <a key={name} class="framed" href={link}>
                <Sprite of={picture} />
                <b>{name}</b> <span class="small muted">{about}</span>
              </a>
            ))}
          </nav>
        </div>
      </main>
      <footer class="credits small muted">
        Rules after Wizards of Worderly Place, Clair1234’s song game and Games::GuessWord.{" "}
        <a href="licences.txt">Font and library licences</a>
      </footer>
    </div>
  );
}
