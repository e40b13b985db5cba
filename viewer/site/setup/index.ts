import { PositionEditor } from './editor.js';
import { SetupPage } from './setup-page.js';
import '../styles/setup.css';

customElements.define('site-position-editor', PositionEditor);
customElements.define('site-setup', SetupPage);
