import { CATEGORIES } from '@belle-heure/contracts';
import { NotFoundPage, RequireSession } from '@belle-heure/remote-kit';
import { lazy, type ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { Moved } from './features/search/moved';

const HomePage = lazy(() => import('./features/home/home-page'));
const SearchPage = lazy(() => import('./features/search/search-page'));
const ServicePage = lazy(() => import('./features/service/service-page'));
const EstablishmentPage = lazy(() => import('./features/establishment/establishment-page'));
const BookingsPage = lazy(() => import('./features/my-bookings/bookings-page'));
const DepositPage = lazy(() => import('./features/deposits/deposit-page'));
const DashboardPage = lazy(() => import('./features/client-space/dashboard-page'));
const ProfilePage = lazy(() => import('./features/profile/profile-page'));
const EditProfilePage = lazy(() => import('./features/profile/edit-profile-page'));
const PurchasesPage = lazy(() => import('./features/purchases/purchases-page'));
const InvoicesPage = lazy(() => import('./features/invoices/invoices-page'));
const SwipePage = lazy(() => import('./features/swipe/swipe-page'));
const AuthPage = lazy(() => import('./features/auth/auth-page'));
const ProviderReturnPage = lazy(() => import('./features/identities/provider-return-page'));
const SecurityPage = lazy(() => import('./features/security/security-page'));
const ProLandingPage = lazy(() => import('./features/pro-landing/pro-landing-page'));
const BlogPage = lazy(() => import('./features/blog/blog-page'));
const ArticlePage = lazy(() => import('./features/blog/article-page'));
const LinkedBookingPage = lazy(() => import('./features/mail-links/linked-booking-page'));
const OfferPage = lazy(() => import('./features/waiting-list/offer-page'));
const VerifyEmailPage = lazy(() => import('./features/mail-links/verify-email-page'));
const ChangeEmailPage = lazy(() => import('./features/mail-links/change-email-page'));
const InvitationPage = lazy(() => import('./features/mail-links/invitation-page'));
const ConfirmNewsletterPage = lazy(() => import('./features/mail-links/confirm-newsletter-page'));
const UnsubscribePage = lazy(() => import('./features/mail-links/unsubscribe-page'));
const AboutPage = lazy(() => import('./features/company/about-page'));
const CareersPage = lazy(() => import('./features/company/careers-page'));
const PressPage = lazy(() => import('./features/company/press-page'));
const PrivacyPage = lazy(() => import('./features/legal/privacy-page'));
const TermsPage = lazy(() => import('./features/legal/terms-page'));
const LegalNoticePage = lazy(() => import('./features/legal/legal-notice-page'));
const RankingPage = lazy(() => import('./features/legal/ranking-page'));

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="/" element={<HomePage />} />
      <Route path="/services" element={<SearchPage />} />
      {Object.values(CATEGORIES).map((category) => (
        <Route
          key={category.slug}
          path={category.path}
          element={<SearchPage key={category.slug} category={category} />}
        />
      ))}
      <Route path="/estheticiennes" element={<Moved to={CATEGORIES.institut.path} />} />
      <Route path="/services/:id" element={<ServicePage />} />
      <Route path="/etablissements/:slug" element={<EstablishmentPage />} />
      <Route
        path="/bookings"
        element={
          <RequireSession>
            <BookingsPage />
          </RequireSession>
        }
      />
      <Route element={<RequireSession />}>
        <Route path="/dashboard" element={<DashboardPage />} />
        <Route path="/arrhes/:id" element={<DepositPage />} />
        <Route path="/profile" element={<ProfilePage />} />
        <Route path="/edit-profile" element={<EditProfilePage />} />
        <Route path="/purchases" element={<PurchasesPage />} />
        <Route path="/invoices" element={<InvoicesPage />} />
      </Route>
      <Route
        path="/securite"
        element={
          <RequireSession>
            <SecurityPage />
          </RequireSession>
        }
      />
      <Route path="/swipe" element={<SwipePage />} />
      <Route path="/auth" element={<AuthPage />} />
      <Route path="/auth/retour" element={<ProviderReturnPage />} />
      <Route path="/ajouter-etablissement" element={<ProLandingPage />} />
      <Route path="/blog" element={<BlogPage />} />
      <Route path="/blog/:slug" element={<ArticlePage />} />
      <Route path="/rendez-vous" element={<LinkedBookingPage />} />
      <Route path="/offre" element={<OfferPage />} />
      <Route path="/confirmer-email" element={<VerifyEmailPage />} />
      <Route path="/changer-email" element={<ChangeEmailPage />} />
      <Route path="/invitation" element={<InvitationPage />} />
      <Route path="/newsletter/confirmation" element={<ConfirmNewsletterPage />} />
      <Route path="/newsletter/desinscription" element={<UnsubscribePage />} />
      <Route path="/about" element={<AboutPage />} />
      <Route path="/careers" element={<CareersPage />} />
      <Route path="/press" element={<PressPage />} />
      <Route path="/privacy" element={<PrivacyPage />} />
      <Route path="/terms" element={<TermsPage />} />
      <Route path="/legal" element={<LegalNoticePage />} />
      <Route path="/classement" element={<RankingPage />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
