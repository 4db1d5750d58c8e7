export { homeCare } from './home-care';
export { lifeSciences } from './life-sciences';
export { personalCare } from './personal-care';
