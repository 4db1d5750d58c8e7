import { authFormBlocks } from './auth-form';
import { beforeAfter } from './before-after';
import { callToActionBlocks } from './call-to-action';
import { cardCarouselBlocks } from './card-carousel';
import { cardGridBlocks } from './card-grid';
import { comparisonBlock } from './comparison';
import { contactCardBlocks } from './contact-cards';
import { contactForm } from './contact-form';
import { documentChooser } from './document-chooser';
import { documentList } from './document-list';
import { downloadListBlocks } from './download-list';
import { allEvents, pastEvents, upcomingEvents } from './event-list';
import { fadeSliderBlocks } from './fade-slider';
import { faqBlocks } from './faq';
import { favouriteBlocks } from './favourites';
import { galleryBlocks } from './gallery';
import { heroBannerBlocks, lastAccessBanner, welcomeBanner } from './hero-banner';
import { jobList } from './job-list';
import { createRegistry } from './kit';
import { mediaDetail, newsArticle, releaseArticle } from './media-detail';
import { chosenMedia, mediaGrid } from './media-grid';
import { personalBlocks } from './personal-carousel';
import { picker } from './picker';
import { productCarousel } from './product-carousel';
import { productDetail } from './product-detail';
import { productListingBlocks } from './product-listing';
import { profileForm } from './profile-form';
import { requestForm } from './request-form';
import { richTextBlocks } from './rich-text';
import { sampleBasket } from './sample-basket';
import { searchBoxBlocks } from './search-box';
import { searchMediaResults, searchResults } from './search-results';
import { signUpWizard } from './sign-up-wizard';
import { statisticsBlocks } from './statistics';
import { relatedTerms } from './term-chips';
import { trackingDetail } from './tracking-detail';
import { trackingList } from './tracking-list';
import { unitsBlocks } from './units';

export const registry = createRegistry({
  blocks: [
    ...heroBannerBlocks,
    ...cardGridBlocks,
    ...cardCarouselBlocks,
    ...fadeSliderBlocks,
    ...richTextBlocks,
    ...faqBlocks,
    ...statisticsBlocks,
    picker,
    beforeAfter,
    ...galleryBlocks,
    ...unitsBlocks,
    jobList,
    productDetail,
    productCarousel,
    comparisonBlock,
    documentChooser,
    ...downloadListBlocks,
    ...callToActionBlocks,
    ...searchBoxBlocks,
    searchResults,
    searchMediaResults,
    relatedTerms,
    ...productListingBlocks,
    documentList,
    mediaGrid,
    chosenMedia,
    upcomingEvents,
    pastEvents,
    allEvents,
    newsArticle,
    releaseArticle,
    mediaDetail,
    welcomeBanner,
    lastAccessBanner,
    ...authFormBlocks,
    signUpWizard,
    profileForm,
    ...favouriteBlocks,
    requestForm,
    contactForm,
    ...contactCardBlocks,
    sampleBasket,
    trackingList,
    trackingDetail,
    ...personalBlocks,
  ],
  defaults: { heroBanner: 'default banner', richTextContainer: 'plain text block' },
});
