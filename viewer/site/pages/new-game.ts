import { DealForm } from './deal-form.js';
import { NewGamePage } from './new-game-page.js';
import '../styles/new-game.css';

customElements.define('site-deal-form', DealForm);
customElements.define('site-new-game', NewGamePage);
