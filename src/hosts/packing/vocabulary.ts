/**
 * The dictionary that packed data is deflated against. It is part of the stored format: with one character changed,
 * no earlier card or history could be read.
 */
export const VOCABULARY =
  '{"document":"start":{"fighter":"weapons":{"entries":[{"key":"edited":[{"kind":"value","kind":"entry","from":null,' +
  '{"title":"overruled":[],"notes":[],"gmOnly":false,"time":[{"combat":"turn":"scenario":{"ruleset":"options":{},' +
  '"attacker":{"strength":"intelligence":"willpower":"skills":{"armour":[{"id":"implants":"weapon":{"damage":"range":' +
  '"skill":"loaded":"capacity":"modes":["single"],"ammunition":"action":{"mode":"targets":[{"id":"Scene.","distance":' +
  '"choices":{"fighter":{"overrule":false}},{"role":"actor","actor":"Actor.","role":"target","token":"Scene..Token.' +
  '","name":"nameHidden":false,"tone":"plain","wound","summary":[{"text":{"key":".choice.mode..outcome.damage",' +
  '.field.step.magazine","step.rounds","values":{"count":}}}],"steps":[{"text":{"key":".step.attack"total":"from":,"to":' +
  '}},"dice":[{"value":,"sides":6,"success":false},{"value":,"sides":6,"success":true}],"modifiers":[{"label":{"key":"' +
  '.modifier..band.short"},"value":,"base":true}],"featured":true},"secret":"actor"},"secret":"target"},{"text":{"key":"' +
  '"offers":[],"moment":null,"moment":{"combat":"round":1,"pass":1},"changes":[{"kind":"count","path":["loaded"],"from":' +
  '"deed":{"effects":[{"kind":"changes":[]},"weapon":{"id":"preview":[],"applied":true,"aim":0,"damage":' +
  '"transcript":{"faces":{"attack:d6":["damage:d"answers":{}}}';
