import "./shell/base.css";
import "./shell/controls.css";
import "./shell/frames.css";
import { render } from "preact";
import { LocationProvider, Route, Router } from "preact-iso";
import { Drawings } from "./cards/Card";
import { Home } from "./home/Home";
import { RulesPage } from "./learn/Rules";
import { MatchesPage } from "./matches/MatchesPage";
import { NotFound } from "./shell/Page";
import { Toasts } from "./shell/toast";
import { SoloPage } from "./solo/SoloPage";

function App() {
  return (
    // Addresses of the API and of files are left to the browser.
    <LocationProvider scope={/^\/(?!api\/)[^.]*$/}>
      <Drawings />
      <Router>
        <Route path="/" component={Home} />
        <Route path="/solo/:id" component={SoloPage} />
        <Route path="/learn/:game" component={RulesPage} />
        <Route path="/matches" component={MatchesPage} />
        <Route default component={NotFound} />
      </Router>
      <Toasts />
    </LocationProvider>
  );
}

render(<App />, document.getElementById("app") ?? document.body);
